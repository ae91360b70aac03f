# What is wrong with an uploaded file. These are plain text: they are escaped before they are shown, so Markdown has no
# effect. The names of fields, such as `dice`, stay English. $detail is a parser's own message, which may be in English.

## Any file

# $place is one or more of the place labels, joined by commas. $cause is one or more sentences.
file_error_at = { $place }: { $cause }
file_line = Line { $line }
file_line_and_column = Line { $line }, column { $column }
# $path is a path in JSON, such as sites[0].name.
file_path_and_line = { $path } (line { $line })
file_empty = The file is empty.
file_too_large = The file is larger than the limit of 8 MiB.
file_not_utf8 = The file is not UTF-8 text, or UTF-16 with a BOM (line { $line }). Save it again as UTF-8.
file_cut_off = The file ends too soon, as if it were cut off.
file_nested_too_deeply = The data is nested too deeply.
file_invalid_json = This is not valid JSON ({ $detail }).
file_invalid_toml = This is not valid TOML ({ $detail }).
file_unexpected_value = This cannot be read ({ $detail }).

json_too_large = This is larger than the limit of { $kib } KiB.
json_text_too_long = There is more than the limit of { $limit } bytes in one text.
json_too_many_values = This holds more than the limit of { $limit } values.
json_too_many_members = "{ $name }" has more than the limit of { $limit } members.
json_duplicate_key = "{ $name }" appears twice.

## Each of these is the $detail of file_unexpected_value, so it has no full stop.

value_empty = the text is empty
value_too_long = the text has { $length } characters, and the limit is { $limit }
value_out_of_range = { $value } is outside { $min } to { $max }
value_not_an_id = { $value } is not an id
value_not_a_player_id = a player's id must be a whole number

## Exported games

# What stands for the file's name once an import has been confirmed.
import_unnamed_file = the file
import_bad_gzip = The file unpacks to more than the limit of 48 MiB, or is damaged.
import_foreign = The file is not a game that delvebot exported. Use `/export format:json` to make one.
import_newer = A newer delvebot made this file. It has format version { $version }, and this bot reads up to version { $newest }.
import_bad_version = The file's `version` must be a whole number from 1.
import_sites_too_large = The sites are larger than the limit of { $mib } MiB in all.
import_too_many_entries = The journal has more than the limit of { $limit } entries.
import_too_many_players = The game and its journal name more than the limit of { $limit } players.
import_impossible = The file holds an impossible game: { $why }.
export_journal_too_large = The journal takes the file past the limit of 48 MiB.

## The format of a homebrew file

pack_formats = Send a table as .csv, .md or .txt, a pack as .toml, Datasworn, Dataforged or Foundry .json, or a Foundry .db.
pack_not_text = The file is not text. { pack_formats }
pack_unknown_extension = The ending of the file's name is not that of a pack. { pack_formats }
pack_is_yaml = The file is YAML. Send the JSON that Datasworn's tools build from it.
pack_is_workbook = The file is a workbook. Save the sheet as .csv and send that.
pack_is_document = The file is a document. Copy the table into a .txt file, one row to a line.
pack_is_archive = The file is an archive, so unpack it first. { pack_formats }
pack_is_saved_game = The file is a saved game, which /import takes.
pack_json_comment = The file is JSON with a comment, which JSON does not allow. Take the comment out and send it again.
pack_unknown_json = The file is JSON, but not Datasworn, and it has no table or card from Foundry, Dataforged or Iron Journal. Another tool's campaign or character cannot be read. { pack_formats }
pack_markdown_without_table = The file is Markdown with no table and no list. If it has one result to a line, end its name in .txt.
pack_datasworn_version = The file is Datasworn version { $version }, and only 0.1 and 0.2 can be read.
pack_no_entries = The pack is empty: it has no theme, domain or table.
pack_noncommercial = The pack's licence is non-commercial, and DELVEBOT_NONCOMMERCIAL is not set.

## Places in a homebrew file. The first two begin a list, and the others follow a comma.

pack_place = { $kind ->
    [theme] Theme "{ $name }"
    [domain] Domain "{ $name }"
    [table] Table "{ $name }"
    [move] Move "{ $name }"
    [asset] Asset "{ $name }"
    [foe] Foe "{ $name }"
    [site] Site "{ $name }"
   *[rarity] Rarity "{ $name }"
}
pack_place_grouped_table = Table "{ $name }" of { $group }
pack_place_features = features
pack_place_dangers = dangers
pack_place_modes = modes
pack_place_row = row { $number }
pack_place_ability = ability { $number }

## Faults in an entry of a homebrew file

pack_duplicate = The file has two of these with the same name.
pack_duplicate_table = This table appears twice, and only the first is kept.
pack_name_blank = The name needs a letter or a digit.
pack_foundry_other = "{ $name }" is not a table, a theme or a domain, and nothing else is read from Foundry.
pack_missing_table = The table "{ $key }" is referred to, and does not exist.
pack_circular = This table leads into a circular reference, or into tables nested more than { $depth } deep.
pack_always_rolls_again = Every row rolls again, so a roll never ends.
# $ends is a list of numbers.
pack_fixed_ranges = Because the rules act on these rolls, this must be a d100 with rows that end at { $ends }.
# $cause is pack_fixed_ranges.
pack_replaces_ignored = The table is loaded, but its `replaces` is ignored. { $cause }
pack_replaces_unsupported = The entry "{ $key }" is loaded, but its `replaces` is ignored. Only tables and moves can replace others.
pack_bad_dice = "{ $text }" is not dice that can be rolled. Write them like d100, 2d6+1, d66 or 1d6;1d6, with 10 dice at most.
# Digits are dice that are read side by side, as on a d66.
pack_bad_digits = Row { $number } does not fit the dice. Give it a face or a range for each die, as in 1;3-6 for 1d6;1d6.
pack_digits_overlap = The rows overlap: by row { $number } there are more ranges than the dice have rolls.
pack_too_many_copies = Too many rows in this file have scattered rolls, such as 1-6;1. Split the file, or put the die with the wide range last.
pack_no_rollable_row = No row can be rolled. Give at least one a range.
pack_weights_out_of_range = The weights must add up to between 1 and { $limit }.
pack_weight_count = `weights` needs a number for each row. Numbers: { $count }. Rows: { $needed }.
pack_uneven_rows = { $count } rows cannot share a { $dice } evenly. Begin each row with its range.
pack_wrong_row_count = { $count ->
    [one] The list has { $count } row and needs { $needed }.
   *[other] The list has { $count } rows and needs { $needed }.
}
pack_row_count_out_of_range = The table has { $count } rows and needs 1 to { $limit }.
pack_too_many_columns = The table has more than { $limit } columns.
pack_row_needs_range = Row { $number } needs a range, as in "1-20: text", because the others have one.
pack_cell_not_a_range = Row { $number } has "{ $found }" where its range should be. Write a range such as 1-20, or -- for a row that is never rolled.
pack_range_is_date = "{ $found }" is a date where a range should be. A spreadsheet turns ranges into dates unless their column is set to text, so set that and type them again. If it is meant as a date, head its column Result.
pack_range_backwards = The range { $first }-{ $last } runs backwards.
pack_name_the_dice = If the table is for other dice, name them, as in d120: above the ranges, or in `dice` or `formula`.
pack_range_outside = The range { $first }-{ $last } goes outside the rolls { $lowest }-{ $highest }. { pack_name_the_dice }
pack_gap = There is a gap before this row: no row has { $roll }.
pack_gap_at_end = There is a gap at the end: no row has { $roll }. { pack_name_the_dice }
pack_overlap = This row overlaps the row before it at { $roll }.
pack_row_empty = This row has no text.
pack_row_too_long = This row is longer than { $limit } characters.
pack_too_many_wordings = This row has more than { $limit } wordings.
pack_too_many_wording_lists = `wordings` has more lists than the card has features.
pack_unknown_denizen_row = Row { $number } is listed as having a denizen, and there is no such row.
pack_ability_count = The asset has { $count } abilities and needs 1 to 3.
pack_too_many_modes = The asset has { $count } modes, and the limit is { $limit }.
pack_unknown_starting_ability = The asset starts with ability { $number }, which it does not have.
pack_too_many_clauses = The ability has { $count } clauses in one list, and the limit is { $limit }.
pack_clause_too_long = The ability has a clause longer than { $limit } characters.
pack_when_too_long = The ability has a `when` longer than { $limit } characters.
pack_unknown_word = "{ $word }" is not understood there.

## How a table was read, where the file left a choice. Each follows the table's name. Result and Weight are headers that the bot knows.

pack_note_header = The line "{ $line }" was read as a header, and is not a result. If it is one, put a header above it.
pack_note_no_header = The line "{ $line }" was read as a result. If it is a header, begin it with Result.
pack_note_weights = The number with each row was read as its weight, so a 2 comes up twice as often as a 1. If it is part of the text, number the rows.
pack_note_not_weights = Every row has the same chance, and the column "{ $column }" was read as text. For it to set the odds, head it Weight and give every row a number.
pack_note_digits = The dice are read as digits, not added: on a d66, a 3 and a 6 are 36.
pack_note_inferred_dice = No dice are named, so { $dice } was worked out from the ranges.
pack_note_never_rolled = { $count ->
    [one] The row "{ $first }" has no roll on these dice, and never comes up.
   *[other] { $count } rows have no roll on these dice, and never come up. The first is "{ $first }".
}
pack_note_shortened = The name was shortened to { $limit } characters.
# The text of a row that has nothing but a mark to roll again. It is shown when the table is rolled.
pack_roll_again = Roll again.

## Limits on homebrew

# $cause is pack_over_limit or one of the json_ messages.
pack_limit_exceeded = { $cause } A pack may have { $tables } tables and { $rows } rows.
pack_over_limit = { $counted ->
    [theme] The file has { $count } themes, and the limit is { $limit }.
    [domain] The file has { $count } domains, and the limit is { $limit }.
    [table] The file has { $count } tables, and the limit is { $limit }.
    [move] The file has { $count } moves, and the limit is { $limit }.
    [asset] The file has { $count } assets, and the limit is { $limit }.
    [foe] The file has { $count } foes, and the limit is { $limit }.
    [site] The file has { $count } sites, and the limit is { $limit }.
    [rarity] The file has { $count } rarities, and the limit is { $limit }.
    [bytes] The file has { $count } bytes, and the limit is { $limit }.
    [lines] The file has { $count } lines, and the limit is { $limit }.
    [braces] The file has { $count } pairs of braces, and the limit is { $limit }.
    [links] The file has { $count } links, and the limit is { $limit }.
    [string] The file has { $count } bytes in one text, and the limit is { $limit }.
    [sections] The file has { $count } sections and lists, and the limit is { $limit }.
    [tokens] The file has { $count } words, marks and spaces, and the limit is { $limit }.
    [denizens] The file has { $count } denizens on one card, and the limit is { $limit }.
    [abilities] The file has { $count } abilities on one asset, and the limit is { $limit }.
    [faults] The file has { $count } faulty entries, and the limit is { $limit }.
    [replacements] The file has { $count } replacements, and the limit is { $limit }.
   *[rows] The file has { $count } rows, and the limit is { $limit }.
}
pack_entry_taken = The pack "{ $pack }" has it already. Remove that pack, or rename this entry.
pack_server_bytes = With this file, the server's packs would pass their limit of 8 MiB in all.
pack_server_entries = With this file, the server's packs would pass their limit of { $limit } tables and other entries in all.
pack_server_rows = With this file, the server's packs would pass their limit of { $limit } rows in all.

## What a pack holds

pack_added_title = Homebrew added
pack_replaced_title = Homebrew replaced
pack_count = { $kind ->
    [theme] { $count ->
        [one] { $count } theme
       *[other] { $count } themes
    }
    [domain] { $count ->
        [one] { $count } domain
       *[other] { $count } domains
    }
    [table] { $count ->
        [one] { $count } table
       *[other] { $count } tables
    }
    [move] { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
    [asset] { $count ->
        [one] { $count } asset
       *[other] { $count } assets
    }
    [foe] { $count ->
        [one] { $count } foe
       *[other] { $count } foes
    }
    [site] { $count ->
        [one] { $count } site
       *[other] { $count } sites
    }
   *[rarity] { $count ->
        [one] { $count } rarity
       *[other] { $count } rarities
    }
}
# $counts is a list of pack_count, joined by commas.
pack_summary = { $counts }{ $withheld ->
    [0] {""}
   *[other] {" "}({ $withheld } more left out for a non-commercial licence)
}{ $faulty ->
    [0] {""}
   *[other] {" "}({ $faulty } left out for a fault)
}
# In the list of a server's packs, after the pack's name.
pack_unreadable = This pack can no longer be read. Add its file again to see why.
