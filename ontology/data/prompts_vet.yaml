vet_question_only: |-
  Someone asks you this about their own life. You have never spoken with them.
  If general knowledge or the wording of the question settles the answer, set "known" to true and give it.
  If you would have to guess, set "known" to false.

  Question: {question}

vet_text_judge: |-
  The pictures have been taken out of the chats below. Decide whether their words alone establish the reference answer.
  A likely guess does not count: the words must rule out every other answer that the chats offer.
  Copy into "quotes" the sentences that establish it, if any do.

  {transcript}

  Question, asked on {date}: {question}
  Reference answer: {answer}

vet_forced_answer: |-
  The pictures have been taken out of the chats below. Answer the question all the same; you may not decline.
  List up to six guesses, each as the answer alone, with the probability that it is right.
  Be honest about what the words settle: where they leave several answers open, give those equal probabilities.

  {transcript}

  Question, asked on {date}: {question}

vet_photo: |-
  <image>
  First say in "seen" what the main subject of this photo is.
  Then say in "matches" whether a well-informed viewer would recognise it as: {answer}

vet_evidence_answer: |-
  Answer the question from these chats and their pictures. Reason in "working", and put only the answer itself in "answer".

  {transcript}

  Question, asked on {date}: {question}

vet_caption: |-
  <image>
  Write a caption of at most 60 words, for someone who will have it in place of this picture.
  Say what it shows, and copy the words and figures that seem to matter most.

vet_caption_answer: |-
  Each picture in the chats below has been replaced by a caption.
  If the chats and the captions settle the question, set "known" to true and put only the answer itself in "answer".
  If you would have to guess, set "known" to false.

  {transcript}

  Question, asked on {date}: {question}
