package dev.orrery.launcher;

/** Prepares a game's own text for picocli. */
final class HelpText {
  private HelpText() {}

  /** Escapes what picocli would read as a format specifier or a variable. */
  static String escape(String text) {
    return text.replace("%", "%%").replace("${", "$${");
  }
}
