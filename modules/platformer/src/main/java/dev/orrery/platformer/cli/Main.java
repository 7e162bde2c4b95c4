package dev.orrery.platformer.cli;

import dev.orrery.launcher.Launcher;
import dev.orrery.tiled.MapImage;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** The jar's entry point: the launcher's commands, and one that draws any Tiled map. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    launcher().runAndExit(args);
  }

  static Launcher launcher() {
    return Launcher.of(new PlatformerSetup())
        .withCommand(
            "map FILE --png OUT",
            "Draw any Tiled map at its own pixel size, on a transparent ground.",
            Main::drawMap);
  }

  private static void drawMap(Map<String, String> arguments, PrintWriter out) {
    Path map = Path.of(arguments.get("FILE"));
    Path png = Path.of(arguments.get("OUT"));
    try {
      if (Files.exists(map) && Files.exists(png) && Files.isSameFile(map, png)) {
        throw new IllegalArgumentException("--png names the map itself. Choose another file");
      }
      MapImage.writePng(map, png).forEach(out::println);
    } catch (IOException e) {
      throw new UncheckedIOException(e.getMessage(), e);
    }
    out.println("png: " + png.toAbsolutePath());
  }
}
