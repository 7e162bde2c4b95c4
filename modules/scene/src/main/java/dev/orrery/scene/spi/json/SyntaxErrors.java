package dev.orrery.scene.spi.json;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Rewrites the parser's error messages for the person who typed the file. */
final class SyntaxErrors {
  static final String CUT_OFF =
      "The file ends too early: it was cut off, or a closing quote, bracket or brace is missing.";

  private static final Pattern DECIMAL_COMMA = Pattern.compile(":\\s*(-?[\\d.]+,\\d+)\\s*\\S?$");
  private static final Pattern CONFLICT = Pattern.compile("(^|\\n)(<+|=+|>+)$");
  private static final Pattern CURLY_QUOTE = Pattern.compile("[\u201C\u201D\u201E\u2018\u2019]");
  private static final Pattern PARSER_DETAIL =
      Pattern.compile(
          " \\((for \\w+ starting|start marker) at .*|:? enable `.*| \\(not recognized as .*|, from"
              + " `[^`]*`");

  private SyntaxErrors() {}

  /** Returns a clearer message, given the parser's and the text up to where it stopped. */
  static String explain(String message, String before) {
    Matcher comma = DECIMAL_COMMA.matcher(before);
    if (comma.find()) {
      return comma.group(1)
          + " looks like a number with a comma, but a comma separates fields. Write a point for"
          + " decimals and nothing for thousands, as in 1.5 or 1500.";
    }
    if (message.contains("end-of-input")) {
      return CUT_OFF;
    }
    if (CONFLICT.matcher(before).find()) {
      return "This is the marker of a merge conflict. Resolve the conflict and remove its markers.";
    }
    if (message.contains("character escape")) {
      return "A backslash in quotes starts an escape, and this is none. In a path, write / or"
          + " \\\\.";
    }
    if (CURLY_QUOTE.matcher(message).find() || CURLY_QUOTE.matcher(before).find()) {
      return "This is a typographic quote, as word processors type them. Write a straight \".";
    }
    if (message.contains("Invalid UTF-8")) {
      return "This is not a whole UTF-8 character. If the file is in another encoding, such as Windows-1252, save it as UTF-8.";
    }
    return "This is not JSON. " + PARSER_DETAIL.matcher(message).replaceAll("") + ".";
  }
}
