report.painters.link = report.tilesPainter("Its effort to find the next pair");
