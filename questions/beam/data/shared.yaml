# What the three domains have in common.
names: [Ines, Kofi, Marta, Devraj, Noor, Callum, Yuki, Tobias, Renata, Emeka, Sofia, Anders, Leila, Mateo, Bronwyn, Hamid,
        Oksana, Felix, Thandi, Ravi]
relations: [cousin, neighbour, former colleague, old school friend, flatmate, gym partner, mentor, walking companion]
temperaments: [methodical and cautious, impatient but persistent, curious and easily sidetracked, practical and frugal,
               ambitious and a little anxious, easy-going and sociable]
phases: [getting started, weighing the options, the main stretch of work, sorting out problems, finishing off]
# The assistant's question, then the user's possible replies. None says anything that a question asks about.
check_ins:
  - ["Shall I go into more detail on that?", "Yes, please go a bit deeper.", "No, that is enough detail for now."]
  - ["Is that clear so far?", "Yes, I follow.", "Mostly, though I will need to read it again."]
  - ["Does that fit what you had in mind?", "Yes, it is close to what I pictured.", "Not quite, but it gives me a start."]
  - ["Does that sound doable?", "I think so, if I take it slowly.", "It sounds like a stretch, but I will try."]
  - ["Would you like to stay with this point?", "Yes, a little longer.", "No, we can move on."]
  - ["Is that the sort of answer you were after?", "Yes, exactly that sort.", "Nearly, but I want something more concrete."]
