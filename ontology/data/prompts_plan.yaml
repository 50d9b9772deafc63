spot_detail: |
  This photo shows {entity}. Find one other clearly visible thing in it that has a single plain colour, and whose colour
  could not be guessed without the photo. It must be the only one of its kind in the photo, and not a person.
  Give "thing", in one to three words that name no colour, and "colour", one of: {colours}.
  If there is no such thing, leave both empty.

confirm_detail: |
  What colour is the {thing} in this photo? Give "colour", one of: {colours}.
  Leave it empty if there is no such thing, more than one, or no single colour.
