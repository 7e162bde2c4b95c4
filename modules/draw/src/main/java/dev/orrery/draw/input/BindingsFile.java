package dev.orrery.draw.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Saved bindings: lines such as {@code jump = SPACE, SOUTH}.
 *
 * @param controls the file's controls, and the defaults of the names that it lacks
 * @param warnings one for each name that has no default, and so is unknown to the game
 */
record BindingsFile(Map<String, List<Control>> controls, List<String> warnings) {
  private static final int MAX_BYTES = 64 * 1024;

  // With the byte order mark and the zero-width space, which editors and web pages leave behind.
  private static final CharMatcher BLANK =
      CharMatcher.whitespace().or(CharMatcher.anyOf("\uFEFF\u200B"));
  private static final Splitter LIST = Splitter.on(',').trimResults(BLANK).omitEmptyStrings();

  static BindingsFile read(Path file, Map<String, List<Control>> defaults) throws IOException {
    Map<String, List<Control>> controls = new LinkedHashMap<>(defaults);
    Map<String, Integer> lineOfName = new HashMap<>();
    List<String> warnings = new ArrayList<>();
    int number = 0;
    for (String whole : text(file).lines().toList()) {
      String place = file + ":" + ++number + ": ";
      String line = BLANK.trimFrom(whole.split("#", 2)[0]);
      if (line.isEmpty()) {
        continue;
      }
      int equals = line.indexOf('=');
      if (equals < 1) {
        throw new IOException(
            place + "A line needs a name, \"=\" and controls, as in \"jump = SPACE, SOUTH\".");
      }
      String name = BLANK.trimFrom(line.substring(0, equals));
      Integer earlier = lineOfName.put(name, number);
      if (earlier != null) {
        throw new IOException(
            "%s\"%s\" is bound on line %d already. Put all its controls on one line."
                .formatted(place, name, earlier));
      }
      if (!defaults.containsKey(name)) {
        warnings.add(
            "%sThe game has no \"%s\", so the line does nothing. The names are %s."
                .formatted(place, name, defaults.keySet()));
      }
      List<Control> bound = new ArrayList<>();
      for (String word : LIST.split(line.substring(equals + 1))) {
        bound.add(control(word, place));
      }
      controls.put(name, List.copyOf(bound));
    }
    return new BindingsFile(controls, List.copyOf(warnings));
  }

  static void write(Path file, Map<String, List<Control>> controls) throws IOException {
    List<String> lines = new ArrayList<>();
    controls.forEach(
        (name, bound) ->
            lines.add(
                (name + " = " + bound.stream().map(Control::name).collect(joining(", "))).strip()));
    Path target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
    Path draft = target.resolveSibling(target.getFileName() + ".tmp");
    Files.createDirectories(draft.getParent());
    try {
      Files.write(draft, lines);
      Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  private static String text(Path file) throws IOException {
    if (Files.isDirectory(file)) {
      throw new IOException(file + ": This is a folder. Name the file that has the bindings.");
    }
    try (InputStream in = Files.newInputStream(file)) {
      byte[] bytes = in.readNBytes(MAX_BYTES + 1);
      if (bytes.length > MAX_BYTES) {
        throw new IOException(file + ": A file of bindings has 64 KiB at most, and this has more.");
      }
      String text = UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
      if (text.indexOf('\0') >= 0) {
        throw new CharacterCodingException();
      }
      return text;
    } catch (CharacterCodingException e) {
      throw new IOException(file + ": This is not UTF-8 text. Save it as UTF-8.", e);
    }
  }

  private static Control control(String word, String place) throws IOException {
    return Stream.<Control>concat(Stream.of(KeyCode.values()), Stream.of(GamepadControl.values()))
        .filter(control -> control.name().equalsIgnoreCase(word))
        .findFirst()
        .orElseThrow(
            () ->
                new IOException(
                    "%sThere is no control \"%s\". Write names such as W, DIGIT_1, POINTER_LEFT or DPAD_UP, with commas between them and no quotes."
                        .formatted(place, word)));
  }
}
