// The least that a frame can cost: one bitmap, copied over a canvas of the size that the address gives.

const { width, height } = Object.fromEntries(new URLSearchParams(location.search));
const canvas = Object.assign(document.createElement("canvas"), { width, height });
canvas.style.width = `${width / devicePixelRatio}px`;
document.body.append(canvas);
const context = canvas.getContext("2d", { alpha: false });
context.fillStyle = "#45b4f0";
context.fillRect(0, 0, width, height);
const bitmap = await createImageBitmap(canvas);

requestAnimationFrame(function frame() {
  context.drawImage(bitmap, 0, 0);
  requestAnimationFrame(frame);
});
