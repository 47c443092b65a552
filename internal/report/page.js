"use strict";
document.documentElement.classList.add("scripted");

document.addEventListener("click", ({ target }) => {
  const link = target.closest("a[href^='#']");
  if (link) document.getElementById(link.hash.slice(1)).closest("details").open = true;
  if (!target.matches(".command button")) return;
  // A page that is served without TLS has no navigator.clipboard.
  getSelection().selectAllChildren(target.previousElementSibling);
  const outcome = document.execCommand("copy") ? "Copied" : "Selected";
  target.textContent = document.getElementById("said").textContent = outcome;
  setTimeout(() => {
    target.textContent = "Copy";
    document.getElementById("said").textContent = "";
  }, 1500);
});

const needle = Object.assign(document.createElement("i"), { className: "needle" });
document.addEventListener("pointermove", ({ target, clientX }) => {
  const lines = target.closest(".lanes")?.querySelector(".lines");
  const box = lines?.getBoundingClientRect();
  if (!lines || clientX < box.left || clientX > box.right) return needle.remove();
  const share = (clientX - box.left) / box.width;
  needle.dataset.time = (share * lines.closest(".chart").dataset.seconds).toFixed(2) + "s";
  needle.style.left = share * 100 + "%";
  needle.style.setProperty("--along", share);
  lines.append(needle);
});
