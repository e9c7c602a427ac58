report.painters.stack = report.tilesPainter("How full its tray is");
