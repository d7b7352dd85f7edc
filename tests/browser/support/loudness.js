// Records what a page sends to the speakers, faster than it plays, and measures it.

/** Runs in the page, before its scripts. Sound goes by the test's frames, into a recording of so many seconds. */
function installRecorder(seconds) {
  const recorder = (window.recorder = { now: 0 });
  performance.now = () => recorder.now * 1000;
  window.AudioContext = class extends OfflineAudioContext {
    constructor({ sampleRate }) {
      super(1, seconds * sampleRate, sampleRate);
      recorder.context = this;
    }
    get state() {
      return "running";
    }
    get currentTime() {
      return recorder.now;
    }
  };
  for (const [{ prototype }, name] of [[AudioBufferSourceNode, "start"], [AudioScheduledSourceNode, "start"], [AudioScheduledSourceNode, "stop"]]) {
    const method = prototype[name];
    prototype[name] = function (when = recorder.now, ...rest) {
      method.call(this, when, ...rest);
    };
  }

  /** As ITU-R BS.1770 measures it, with the one channel on two speakers. */
  recorder.loudness = async (sound) => {
    const context = new OfflineAudioContext(1, sound.length, sound.sampleRate);
    const source = new AudioBufferSourceNode(context, { buffer: sound });
    source
      .connect(new BiquadFilterNode(context, { type: "highshelf", frequency: 1500, gain: 4 }))
      .connect(new BiquadFilterNode(context, { type: "highpass", frequency: 38, Q: -6 }))
      .connect(context.destination);
    source.start(0);
    const [samples, block] = [(await context.startRendering()).getChannelData(0), sound.sampleRate * 0.4];
    const mean = (numbers) => numbers.reduce((sum, number) => sum + number) / numbers.length;
    const powers = [];
    for (let from = 0; from + block <= samples.length; from += block / 4) {
      powers.push(2 * mean(samples.subarray(from, from + block).map((sample) => sample * sample)));
    }
    const audible = powers.filter((power) => power > 1.17e-7);
    const gate = mean(audible) / 10;
    return -0.691 + 10 * Math.log10(mean(audible.filter((power) => power > gate)));
  };
}

/** Call before loading a page that has the test's clock. */
export const useRecorder = (page, seconds) => page.addInitScript(installRecorder, seconds);

/** Shows frames until the recording is full. Gives its loudness in LUFS, and its highest sample in dB of full scale. */
export function record(page) {
  return page.evaluate(async () => {
    const { recorder, display } = window;
    for (; recorder.now < recorder.context.length / recorder.context.sampleRate; recorder.now += 1 / 30) display.frame(1000 / 30);
    const sound = await recorder.context.startRendering();
    const peak = sound.getChannelData(0).reduce((most, sample) => Math.max(most, Math.abs(sample)));
    return { loudness: await recorder.loudness(sound), peak: 20 * Math.log10(peak) };
  });
}
