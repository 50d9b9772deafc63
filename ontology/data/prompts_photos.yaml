read_photo: |
  This photo shows {entity}. List small details in it that a one-sentence caption would leave out, that nobody could
  guess without the photo, and that any careful viewer would agree on. Leave out people, and the limbs of animals.
  Leave out anything whose name would give the subject away, such as foals beside a horse. Name each thing in one to three
  plain lower-case words, with no colour and no number. Give up to two of each sort, and none where you are unsure.

  "colours": a thing that appears once and has one plain colour. Give "thing", and "colour" from: {colours}.
  "counts": things of which two to six are visible, each whole and distinct. Give "things" in the plural, and "number".
  "sides": a thing that appears once, wholly to one side of the main subject. Give "thing", and "side": left or right.
  "words": up to four clearly legible words that are part of the scene and do not name the subject. Give "thing", which
  is what they are written on, and "text".
  "absent": things that would be at home in this scene but are nowhere in it, and that could be any colour.

check_photo: |
  Answer each numbered question from this photo alone, in one word or number. Answer "unsure" if the thing is hard to
  make out, or if the question has more than one fair answer. Put the answers in "answers", in order.

  {questions}
