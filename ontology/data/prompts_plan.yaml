propose_attributes: |
  We are inventing details of people's lives for a memory test. The details concern {plural}, such as {examples}.

  Propose {count} attributes. An attribute is a personal detail that links a person to one {noun}, is fixed once it is
  true, and cannot be guessed or looked up. For each, give: a short name; "values", the kind of its value, one of: {kinds};
  three first-person "sentences" that state it; three first-person "questions" that ask for the value; and two "topics",
  everyday subjects of advice in lower case. Write ENTITY where the {noun} goes, article included, and VALUE for the value.
  Example sentence: Our guide at ENTITY was called VALUE. Example question: Who showed us around ENTITY?

  Propose {count} events too. An event involves one {noun}, takes under a day, can be done at or near home on any day,
  and can be done again. For each, give: a short name; "did" and "do", the verb phrase in the past and in the base
  form; and two "topics". Example: sketched ENTITY, sketch ENTITY.

  Each must make sense of every {noun}, hold no number, and differ in meaning from all of these: {taken}.

spot_detail: |
  This photo shows {entity}. Find one other clearly visible thing in it that has a single plain colour, and whose colour
  could not be guessed without the photo. It must be the only one of its kind in the photo, and not a person.
  Give "thing", in one to three words that name no colour, and "colour", one of: {colours}.
  If there is no such thing, leave both empty.

confirm_detail: |
  What colour is the {thing} in this photo? Give "colour", one of: {colours}.
  Leave it empty if there is no such thing, more than one, or no single colour.
