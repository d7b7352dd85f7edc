// Teachers have handed out addresses such as lessons/zh-CN/loop.html. Each leads to lessons/loop.html?lang=zh-CN.

{
  const address = new URL(location.href);
  address.pathname = address.pathname.replace(/zh-CN\/([^/]*)$/i, "$1");
  address.searchParams.set("lang", "zh-CN");
  location.replace(address);
}
