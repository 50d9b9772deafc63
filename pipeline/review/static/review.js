// Keyboard shortcuts, fields that submit their form when they change, and pages that must not go stale.
const reason = document.querySelector("[name=reason]");
const editor = document.querySelector("details.editor");
let armed = null; // the button that Enter in the reason will press
let leaving = false;

function arm(button) {
  armed?.classList.remove("armed");
  armed = button;
  armed.classList.add("armed");
  reason.placeholder = `Why ${button.value}? Then Enter`;
  reason.select();
  reason.focus();
}

// Revising or rejecting needs a reason. A click asks for it if there is none; a key always does, and Enter sends it.
for (const button of document.querySelectorAll("[data-reason]")) {
  button.addEventListener("click", (event) => {
    if (reason.value.trim()) return;
    event.preventDefault();
    arm(button);
  });
}

function press(target) {
  if (target.matches("[data-reason]")) {
    arm(target);
  } else if (target.matches("summary")) {
    editor.open = true;
    (editor.querySelector("[data-edited]") ?? editor.querySelector("textarea")).focus();
  } else {
    target.click();
  }
}

let heldShortcut = null;
document.addEventListener("keyup", () => (heldShortcut = null));
document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  const typing = event.target.matches("input, textarea, select");
  if (event.repeat && (event.key === heldShortcut || (event.key === "Enter" && !event.target.matches("textarea")))) {
    event.preventDefault();
  } else if (event.target === reason && event.key === "Enter") {
    event.preventDefault();
    armed?.click();
  } else if (typing) {
    if (event.key === "Escape") event.target.blur();
  } else if (!event.repeat && !leaving) {
    const target = document.querySelector(`[data-key="${CSS.escape(event.key)}"]`);
    if (!target) return;
    event.preventDefault();
    heldShortcut = event.key;
    press(target);
  }
});

// A form is sent once, and an edit is not left behind without a warning.
document.addEventListener("submit", (event) => {
  if (leaving) event.preventDefault();
  leaving = event.target.matches(".decision");
});
document.querySelector("[data-discard]")?.addEventListener("click", () => (leaving = true));
window.addEventListener("beforeunload", (event) => {
  const fields = [...(editor?.querySelectorAll("textarea") ?? [])];
  if (!leaving && fields.some((field) => field.matches("[data-edited]") || field.value !== field.defaultValue)) {
    event.preventDefault();
  }
});

document.querySelector(".decision [role=alert]")?.scrollIntoView({ block: "center" });

// The Back button asks the server again, since a decision or a takedown may have changed the page.
window.addEventListener("pageshow", (event) => event.persisted && location.reload());
const address = document.querySelector("[data-address]")?.dataset.address;
if (address) history.replaceState(null, "", address);

function replaceBroken(image) {
  const note = Object.assign(document.createElement("span"), { className: "blank" });
  note.textContent = "This picture was removed, or cannot be shown.";
  image.replaceWith(note);
}
document.addEventListener("error", (event) => event.target.matches?.("img") && replaceBroken(event.target), true);
for (const image of document.images) {
  if (image.complete && image.currentSrc && !image.naturalWidth) replaceBroken(image);
}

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
