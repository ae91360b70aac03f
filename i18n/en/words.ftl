## A player's own words: Tell it, Twist, and editing them from the journal.

# The button on a result, and the title of its form. Each of the next four must begin with it.
words_tell = Tell it
words_tell_milestone = Tell it: the milestone
words_tell_waypoint = Tell it: the waypoint
words_tell_price = Tell it: the price
words_tell_objective = Tell it: the objective
words_twist = Twist
words_read_on = Read on
words_back_to_the_journal = Show the journal

# At most 100 characters. The marks are what a player types.
words_form_hint = In your own words. *Italics*, **bold** and ||spoilers|| work.
words_form_edit_title = Edit your words
words_form_edit = Your words

# The titles of results.
words_told = Told in the journal
words_edited = Words edited
words_removed = Words removed
words_twist_title = A twist
words_twist_rolled = **Twist:** { $text }
words_twist_in_journal = **A twist:** { $text }
words_spoken = **{ $who }:** { $words }
words_files_not_kept = Only the words were kept. The journal holds no pictures, stickers or other files.
# Stands for a spoiler at the terminal, which cannot hide one.
words_spoiler_omitted = [spoiler]

# The journal's menu. $excerpt is the first few words of a note, post, story or question.
words_menu = Read on, edit or remove
words_menu_read = Read on: { $excerpt }
words_menu_edit = Edit: { $excerpt }
words_menu_remove = Remove: { $excerpt }

words_refusal_edit = Only { $name } can edit them.
words_refusal_full_title = That entry is full
words_refusal_full = One result holds up to { $passages } passages, of { $characters } characters in all. `/note` begins a new entry.
words_refusal_wordless_post = It has no words, and the journal holds no pictures, stickers or other files.
words_stale = Those words have been edited or removed since. `/journal` has them as they are now.
words_stale_entry = That entry is no longer in the journal.
words_stale_twist = That match has had its twist.
