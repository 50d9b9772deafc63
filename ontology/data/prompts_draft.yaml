# `haywright init --about` drafts a pack with these.
draft_entities: |
  We are making a memory benchmark from chats in which people share photos. Its subject is: {about}

  List about {count} things that such people photograph, in 8 to 12 topics. The 4 to 8 things of one topic share a
  category, are easy to confuse in words, and are plainly different in a photo. Each must be well enough known to have
  freely licensed photos on Wikimedia Commons. No people, brands or logos.
  `category` is one everyday noun, such as bird or bridge, and no thing's name. Give `aliases` only where they are in
  common use, and a `query` only where the name alone would find something else. For each category give its `family`:
  animal, plant, food, place, vehicle or object. Leave out `track` and `group`. Write in English.
draft_personas: |
  We are making a memory benchmark from people's chats with an assistant. Its subject is: {about}

  Invent {count} people for whom that subject is a large part of life, whether as work or as a pastime. Vary their ages,
  jobs and manners of writing, and give them names that suit the subject. `city` is where the person lives, and
  `currency` what they pay in there. `style` says in a few words how they write. None may be a real person. Write in English.
draft_outline: |
  We are making a memory benchmark from people's chats with an assistant. Its subject is: {about}
  The photos show: {categories}

  First, invent two or three `pictures`: tables that such people keep, photograph and later ask about, such as a log or a
  rota. Code fills their cells at random. In their questions, {row} is a row and {column} a column. {picture} is a
  whole phrase with its article, such as "my log from the second trip", so write "on {picture}".

  Then give {count} `stories` that such a person lives through over some weeks, and asks an assistant for help with.
  Each has a short name and two sentences. Each must repeat something several times (outings, quotes, purchases) or change
  something several times (a plan, a choice), so that there are rivals to tell apart. Any two must fit into one year.
draft_arc: |
  We are making a memory benchmark from people's chats with an assistant. Its subject is: {about}
  Write this story as an arc: {story}

  Code draws the values, dates and pictures, and computes the answers. You write the wording. Give two or three series
  of occasions or changes, at least one with photos and one with a picture, and four further chats. Every question must
  be one that the person would really ask months later, and must share few words with the sentence that answers it.
  State nothing about their home, job or family that could be false of somebody.

  In a question, {it} becomes a phrase for one occasion: its `called`, one of its `links`, or with photos its `pictured`.
  The question must read well with each of them. In a table of our own, {item} is the row and {other} the column.
  `photos` may name: {categories}
  A list of values may be replaced by the name of one of these pools: {pools}
  A picture's `kind` may be one of these, with its topics and its sorts of detail:
  {kinds}

  An arc on another subject, as an example:
  {example}
