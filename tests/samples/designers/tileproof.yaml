game: link
