# Why a row was rejected or failed, in words. {a.b} stands for that config key's value.
# A list gives alternatives: those whose settings are switched off are left out.

# Pictures
license: "Its licence is not among crawl.licenses: {crawl.licenses}."
robots: The site's robots.txt forbids the download.
robots_unreachable: The site's robots.txt could not be read, so nothing was downloaded.
opt_out: The host asks, in its headers, that the picture not be used in datasets.
not_found: The address leads to nothing.
forbidden: The host refused the download.
http_error: The host answered with an error.
server_error: The host had a fault of its own.
rate_limited: The host asked for a longer pause than the crawl could wait.
timeout: The download took too long.
unreachable: The host could not be reached.
bad_url: The address is not a valid web address.
too_many_redirects: The address redirects too many times.
private_address: The address is a private one, and crawl.download.allow_private is off.
blocked: The search engine refused the search.
no_hits: The search found nothing.
unlisted: No source lists this picture any more.
unreadable: The file could not be read.
missing: The stored file is missing.
undecodable: The file is not a picture, or is damaged.
too_large: "It is over {score.max_pixels:,} pixels (score.max_pixels), or over {crawl.download.max_bytes:,} bytes (crawl.download.max_bytes)."
too_small: "Its shorter side is under {screen.min_side} pixels (screen.min_side)."
blank: It is one flat colour.
irrelevant:
  - It does not seem to show its entity.
  - "The least relevance is set by screen.relevance: {screen.relevance}."
  - "Its CLIP score must be at least {screen.min_clip_score} (screen.min_clip_score)."
  - "Its SigLIP score must be at least {screen.min_siglip_score} (screen.min_siglip_score)."
  - "Its caption score must be at least {screen.min_caption_score} (screen.min_caption_score)."
person: Its subject is a person or a posing group.
watermark: "It seems to carry a watermark: its watermark score is {screen.watermark} or more (screen.watermark)."
logo: "It seems to carry a logo: its watermark score is {screen.watermark} or more (screen.watermark)."
name_printed: The entity's name can be read in it, which would give answers away.
no_caption: The vision model gave no caption for it.
duplicate: A better copy of the same photograph is kept.
undrawable: The document could not be drawn.
too_dense: It holds too much to be read at the size at which it would be released.
taken_down: It is, or depends on, a picture that was taken down.
surplus: "It is a spare, since enough others were kept. An entity needs {screen.per_entity} pictures (screen.per_entity), and a subtype its share of plan.questions."

# Sessions
missing_picture: One of its pictures is missing.
no_reply: The writer gave no reply.
bad_reply: A model's reply could not be used.
length: "In each of {dialogue.attempts} attempts (dialogue.attempts), a turn was too long or short, repeated itself, or left its role."
photo_directive: A turn kept pointing at the wrong number of pictures.
ngram_leakage: A turn kept saying what only its picture may show.
semantic_leakage: "A turn kept coming close to what only its picture may show: a similarity of {dialogue.semantic_threshold} or more (dialogue.semantic_threshold)."
ambiguity: The words alone kept telling what the picture shows.
end_marker: A turn kept breaking off, or ending the chat at the wrong place.
fidelity: A turn kept leaving out or changing a planned fact.

# Questions
image_lost: Its entity has no usable photo left.
session_missing: A session with its evidence or its distractors was not written, or was rejected.
answer_in_question: The question holds its own answer.
leak: A session says something that the question must keep secret.
answered_by_text: It can be answered without the pictures.
prior_knowledge: A model knew the answer without any history.
photo_unconfirmed: The vision model did not recognise the entity in an evidence photo.
unanswered_from_evidence: The vision model answered wrongly with the evidence before it.
answered_by_captions: The vision model answered it from captions alone, and vet.reject_caption_answerable is set.
evidence_missing: A turn with its evidence is not in its history.
anchor_missing: The turn that it asks about is not in its history.
asked_too_early: A session that it needs is later than the question.
excluded_session: A session that it needs is also one that it must not meet.
same_date: Two sessions that it needs begin in the same minute, so their order is not known.
length_not_built: It belongs to a length that is not built.
conflicts_in_life: In its life's shared history, it and another question would spoil each other.
no_room_in_life: Its life's shared history has no room left for its evidence, even at the longest length.
wrong_answer: Solved again from its history, the question has another answer.
evidence_too_long: "Its evidence does not fit the shortest length, {lengths[0]:,} tokens."
too_little_text: "The persona has too few sessions to fill {assemble.min_fill:.0%} of a history (assemble.min_fill)."

# Any row
review: A reviewer rejected it.
not_reviewed: Nobody has accepted it and its evidence, as assemble.accepted_only demands.
error: The work on it raised an error. `build --retry-failed` tries again.
crashed: The work on it crashed its worker. `build --retry-failed` tries again.
