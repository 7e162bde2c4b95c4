package dev.orrery.platformer.workshop;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Reads the text files in the tests' resources from which the art and the music are made. */
final class Sketches {
  private Sketches() {}

  /** Returns the colour of each letter. */
  static Map<Character, Integer> palette() throws IOException {
    Map<Character, Integer> palette = new HashMap<>();
    for (String line : lines("sketches/palette.txt")) {
      palette.put(line.charAt(0), Integer.parseInt(line.substring(2, 8), 16));
    }
    return palette;
  }

  /** Returns the frames of each picture in a file. */
  static Map<String, List<Picture>> pictures(String file) throws IOException {
    Map<String, List<Picture>> pictures = new LinkedHashMap<>();
    sections(file).forEach((name, rows) -> pictures.put(name, frames(name, rows)));
    return pictures;
  }

  /** Returns the lines under each "[name]". */
  static Map<String, List<String>> sections(String file) throws IOException {
    Map<String, List<String>> sections = new LinkedHashMap<>();
    List<String> section = new ArrayList<>();
    for (String line : lines("sketches/" + file)) {
      if (line.startsWith("[")) {
        section = new ArrayList<>();
        sections.put(line.substring(1, line.length() - 1), section);
      } else if (!line.isBlank() && !line.startsWith("#")) {
        section.add(line);
      }
    }
    return sections;
  }

  private static List<Picture> frames(String name, List<String> rows) {
    int length = rows.get(0).length();
    if (rows.stream().anyMatch(row -> row.length() != length)) {
      throw new IllegalArgumentException("The rows of " + name + " differ in length.");
    }
    int stride = (rows.get(0) + " ").indexOf(' ') + 1;
    return IntStream.range(0, (length + 1) / stride)
        .mapToObj(
            i -> Picture.of(stride - 1, rows.size(), (x, y) -> rows.get(y).charAt(i * stride + x)))
        .toList();
  }

  private static List<String> lines(String resource) throws IOException {
    return Resources.readLines(Resources.getResource(resource), UTF_8);
  }
}
