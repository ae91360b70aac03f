## The book: `/export format:html`. Its text is plain.

# Above the title.
book_kind = A tale of the Ironlands
# $names are the characters.
book_byline = The story of { $names }
book_contents = Contents
book_chapter = Chapter { $number }
# Under the title of a chapter that began in the volume before.
book_continued = continued
book_volume = Volume { $number } of { $count }
# For screen readers, on a hidden spoiler.
book_spoiler = Show the spoiler

## Its reply and its setting, in Markdown

book_hint = Download it and open it in a browser, which can also print it to PDF.
book_title_hint = `/settings title` gives it a title.
book_in_volumes = This is volume { $number } of { $count }.
book_previous_volume = Previous volume
book_next_volume = Next volume
book_title = Title
book_title_set = The story is called **{ $title }**.
book_title_removed = The story takes the channel's name.
value_export_html = A book (HTML), to read, share or print
opt_settings_title = The title of the exported book, or "none" for the channel's name
