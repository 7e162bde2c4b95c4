package dev.orrery.scene.spi.json;

import dev.orrery.scene.file.Value;

/**
 * What the {@code format} and {@code version} keys of a file must say.
 *
 * @param name such as {@code orrery-scene}
 * @param version the version that is written, and the newest that is read
 * @param usesBase64 whether long primitive arrays are written as their bytes
 */
public record Format(String name, int version, boolean usesBase64) {
  String opening() {
    return "{\"format\": \"" + name + "\", \"version\": " + version + ", ...";
  }

  /** Returns whether a top-level key is one of the two, and throws if its value is wrong. */
  boolean check(String key, Value value, String file) {
    String message;
    try {
      switch (key) {
        case "format" -> message = formatError(value);
        case "version" -> message = versionError(value.asLong());
        default -> {
          return false;
        }
      }
    } catch (IllegalArgumentException e) {
      message = "\"" + key + "\" is wrong. " + e.getMessage();
    }
    if (!message.isEmpty()) {
      // The problems found so far are dropped: they came from assuming the wrong format.
      throw new Problems(file).fatal(value, message, null);
    }
    return true;
  }

  private String formatError(Value value) {
    return value.asText().strip().equalsIgnoreCase(name)
        ? ""
        : "The file's format is " + value.brief() + ", but \"" + name + "\" is needed here.";
  }

  private String versionError(long found) {
    if (found > version) {
      return "The file has format version %s, which is newer than version %s that this program reads. Open it with a newer Orrery."
          .formatted(found, version);
    }
    return found < 1 ? "There is no format version " + found + ". Versions start at 1." : "";
  }
}
