# `words` name the emotion, and never stand in the anchor turn of an implicit item.
# An experience is what the student says, and the cause as an answer gives it. Any of them fits any matter, so the
# anchor turn, which names only the matter, says nothing about the emotion.
anxious:
  pleasant: false
  words: [anxious, anxiety, nervous, worried, worry, scared, afraid, dread, panic]
  voice: quick and breathless
  experiences:
    - ["I went completely blank in the practice for {it}, and now I lie awake picturing it happening again.", going blank in a practice]
    - ["I found out how many people will be watching {it}, and my stomach has been in knots ever since.", learning how many people will be watching]
    - ["My parents keep saying that everything rides on {it}, and my hands shake when I think about it.", their parents saying that everything rides on it]
    - ["I'm weeks behind on preparing for {it}, and my heart races every time someone brings it up.", being weeks behind on the preparation]
guilty:
  pleasant: false
  words: [guilty, guilt, remorse, my fault, blame, sorry]
  voice: low and halting
  experiences:
    - ["I skipped a meeting for {it} and let my partner take the telling-off. I keep thinking I should have owned up.", letting a partner be told off in their place]
    - ["I passed off my friend's idea for {it} as my own, and now I can't look her in the eye.", passing off a friend's idea as their own]
    - ["I lost the group's notes for {it} and said I never had them. It was a rotten thing to do.", lying about losing the group's notes]
    - ["I promised my brother a place in {it} and then gave it to someone else. He deserved better from me.", breaking a promise to their brother]
resentful:
  pleasant: false
  words: [resentful, resent, resentment, angry, bitter, annoyed, furious, unfair]
  voice: clipped and sharp
  experiences:
    - ["I did nearly all the work for {it} and someone else got thanked for it. I still grit my teeth about that.", someone else being thanked for their work]
    - ["My role in {it} was handed to someone who never turns up, and nobody even asked me. They had no right.", their role being given away without asking]
    - ["They changed the rules for {it} to suit one favourite, and the rest of us are meant to just swallow it.", the rules being changed for a favourite]
    - ["I was signed up for {it} behind my back, and it has eaten every free evening. Who do they think they are?", being signed up behind their back]
disappointed:
  pleasant: false
  words: [disappointed, disappointment, let down, sad, gutted]
  voice: flat and trailing off
  experiences:
    - ["I had set my heart on being picked for {it}, and I only made the reserve list. It took the wind out of me.", only making the reserve list]
    - ["My dad was going to fly in for {it}, and now he cannot. I had been counting the days.", their dad no longer being able to come]
    - ["The best bit of {it} has been cut to save money. It was the one thing I was looking forward to.", the best part being cut]
    - ["I expected {it} to be something special, but the first meeting was so dull that my heart sank.", the first meeting falling flat]
lonely:
  pleasant: false
  words: [lonely, loneliness, left out, alone, isolated, excluded]
  voice: small and quiet
  experiences:
    - ["Everyone paired up for {it} and I was the one left standing by the wall.", having no partner when everyone paired up]
    - ["There's a group chat for {it}, and I'm the only one nobody added. It's like I'm not there.", not being added to the group chat]
    - ["My only friend in {it} has moved away, and now whole meetings pass without anyone talking to me.", their only friend there moving away]
    - ["After the meetings for {it} the others all go for chips, and I watch them from the bus stop.", watching the others go out together]
proud:
  pleasant: true
  words: [proud, pride, accomplished, pleased with myself]
  voice: bright and steady
  experiences:
    - ["I got through the whole practice for {it} without one slip, and I walked home a foot taller.", getting through a practice without a slip]
    - ["My plan for {it} was picked out of thirty, and I worked out every bit of it myself.", their own plan being picked]
    - ["I solved the problem with {it} that had beaten everyone else. I didn't know I had it in me.", solving a problem that had beaten everyone]
    - ["I coached two younger kids for {it}, and seeing how good they have become makes me hold my head high.", coaching two younger pupils well]
relieved:
  pleasant: true
  words: [relieved, relief, weight off]
  voice: slow, with a long breath out
  experiences:
    - ["I thought I had missed the sign-up for {it}, but my form turned up after all. I can breathe again.", their missing form turning up]
    - ["They dropped the part of {it} that I couldn't face, and I slept properly for the first time in ages.", the part they could not face being dropped]
    - ["It looked as if we couldn't afford {it}, and then the fee was waived. My shoulders finally came down.", the fee being waived]
    - ["The boy who used to pick on me has pulled out of {it}, so I can stop looking over my shoulder.", a bully pulling out]
grateful:
  pleasant: true
  words: [grateful, gratitude, thankful, appreciate]
  voice: warm and soft
  experiences:
    - ["My neighbour gave up three evenings to help me with {it}. I don't know how I'll ever repay her.", a neighbour giving up evenings to help]
    - ["When I was ill, my classmates covered my share of {it} without being asked. I owe them so much.", classmates covering their share]
    - ["My aunt quietly paid for everything I need for {it}. I've been trying to write her a card that says enough.", their aunt paying for what they need]
    - ["The caretaker stays late so that I have somewhere to prepare for {it}. It's such a kind thing to do.", the caretaker staying late for them]
hopeful:
  pleasant: true
  words: [hopeful, hope, hoping, optimistic]
  voice: light and rising
  experiences:
    - ["Someone from the scholarship board is coming to {it}, and I think this might really lead somewhere.", a possible scholarship]
    - ["My old best friend has joined {it}, and she smiled at me. Maybe we can patch things up.", a chance to mend a friendship]
    - ["There's a new organiser for {it} who actually listens, and I can see things getting better.", a new organiser who listens]
    - ["I heard that one more place may open in the top group for {it}, and I think I have a real chance.", a chance of a place in the top group]
