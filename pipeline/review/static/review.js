// Keyboard shortcuts, and fields that submit their form when they change.
const reason = document.querySelector("[name=reason]");
let armed = null;

// Revising or rejecting needs a reason: the first press asks for it, and Enter sends the decision.
for (const button of document.querySelectorAll("[data-reason]")) {
  button.addEventListener("click", (event) => {
    if (reason.value.trim()) return;
    event.preventDefault();
    armed?.classList.remove("armed");
    armed = button;
    armed.classList.add("armed");
    reason.focus();
  });
}

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.target === reason && event.key === "Enter") {
    event.preventDefault();
    armed ? armed.click() : reason.blur();
  } else if (event.target.matches("input, textarea, select")) {
    if (event.key === "Escape") event.target.blur();
  } else {
    const target = document.querySelector(`[data-key="${CSS.escape(event.key)}"]`);
    if (!target) return;
    event.preventDefault();
    target.click();
    if (target.matches("summary")) target.parentElement.querySelector("textarea").focus();
  }
});

for (const field of document.querySelectorAll("[data-submit]")) {
  field.addEventListener("change", () => field.form.submit());
}

const drop = document.querySelector("[data-drop] input");
if (drop) {
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => {
    event.preventDefault();
    drop.files = event.dataTransfer.files;
    if (drop.files.length) drop.form.submit();
  });
}
