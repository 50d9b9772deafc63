caption: Say in one short sentence what this picture shows. If you recognise the subject, name it.
