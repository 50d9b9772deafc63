caption: Say in one short sentence what this picture shows. If you recognise the subject, name it.
name_photo: >-
  Name the main subject of this photo in English, in at most five words: a landmark by its proper name, anything else
  by its most exact common noun. Reply with the name alone. If the subject is a person, or you cannot tell, reply "unknown".
