book_kind = Eine Geschichte aus den Eisenlanden
book_byline = Die Geschichte von { $names }
book_contents = Inhalt
book_chapter = Kapitel { $number }
book_continued = Fortsetzung
book_volume = Band { $number } von { $count }
book_spoiler = Spoiler zeigen

book_hint = Lade das Buch herunter und öffne es im Browser, der es auch als PDF druckt.
book_title_hint = `/settings title` gibt dem Buch einen Titel.
book_in_volumes = Dies ist Band { $number } von { $count }.
book_previous_volume = Voriger Band
book_next_volume = Nächster Band
book_title = Titel
book_title_set = Die Geschichte heißt **{ $title }**.
book_title_removed = Die Geschichte heißt wie der Kanal.
value_export_html = Ein Buch (HTML), zum Lesen, Teilen oder Drucken
opt_settings_title = Der Titel des exportierten Buchs, oder "none" für den Kanalnamen
