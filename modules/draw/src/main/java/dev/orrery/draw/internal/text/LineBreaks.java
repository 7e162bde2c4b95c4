package dev.orrery.draw.internal.text;

import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;

/** Breaks a paragraph between words, and inside a word that is too long for a line of its own. */
final class LineBreaks {
  private LineBreaks() {}

  static List<String> wrap(String paragraph, Predicate<String> fits) {
    BreakIterator words = BreakIterator.getLineInstance(wordRules(paragraph));
    BreakIterator letters = BreakIterator.getCharacterInstance(Locale.ROOT);
    words.setText(paragraph);
    letters.setText(paragraph);
    List<String> lines = new ArrayList<>();
    int start = 0;
    do {
      int end = lastThatFits(paragraph, start, words, fits);
      if (end == start) {
        end = lastThatFits(paragraph, start, letters, fits);
      }
      if (end == start && start < paragraph.length()) {
        end = letters.following(start); // A line has at least one letter, however narrow it is.
      }
      lines.add(paragraph.substring(start, end).stripTrailing());
      start = end;
      while (start < paragraph.length() && paragraph.charAt(start) == ' ') {
        start++;
      }
    } while (start < paragraph.length());
    return lines;
  }

  private static int lastThatFits(
      String text, int start, BreakIterator breaks, Predicate<String> fits) {
    int end = start;
    while (end < text.length()) {
      int next = breaks.following(end);
      if (!fits.test(text.substring(start, next).stripTrailing())) {
        break;
      }
      end = next;
    }
    return end;
  }

  /** Thai has no spaces, and the JDK uses its dictionary only when asked by locale. */
  private static Locale wordRules(String text) {
    boolean thai =
        text.chars().anyMatch(c -> Character.UnicodeScript.of(c) == Character.UnicodeScript.THAI);
    return thai ? Locale.forLanguageTag("th") : Locale.ROOT;
  }
}
