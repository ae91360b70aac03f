## A character's description and gear. An option's description has at most 100 characters, and a form's labels 45.

opt_character_description = Who they are and how they look
opt_character_gear = What they carry
opt_character_edit_description = Who they are and how they look, or "none" to remove it
opt_character_edit_gear = All that they carry, or "none" to remove it
sheet_gear = **Gear:** { $gear }
description_edit = Edit description and gear…
description_read = Read the whole description and gear
description_form_title = Description and gear
description_label = Description
description_hint = Who they are and how they look
description_changed = Description changed
gear_label = Gear
gear_hint = What they carry, such as: rope, lantern, a worn map
gear_changed = Gear changed
