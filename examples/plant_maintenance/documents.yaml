# Named after a built-in kind, so it replaces that layout. Planned fields that no line places get a row each.
receipt:
  look: sheet
  title: Goods received note
  lines:
    - Supplier | {merchant}
    - "---"
    - Part | {item}
    - Order value | {total}
ticket:
  look: card
  title: Permit to work
  lines:
    - "{title}"
    - Valid on | {date}
