package dev.orrery.scene.spi.json;

import java.text.Normalizer;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds things by a name as a person typed it, and guesses what a wrong name meant. */
public final class Spelling<T> {
  private final Map<String, T> exact;
  private final Map<String, List<String>> folded = new HashMap<>();

  /** Creates a look-up of the accepted names, of which several may mean one thing. */
  public Spelling(Map<String, T> byName) {
    exact = new HashMap<>(byName);
    for (String name : byName.keySet()) {
      folded.merge(
          fold(name),
          List.of(name),
          (a, b) -> byName.get(a.get(0)) == byName.get(name) ? a : List.of(a.get(0), name));
    }
  }

  /**
   * Returns what has this name, or else this name in another letter case, or null.
   *
   * @throws IllegalArgumentException if only letter case tells two candidates apart
   */
  public @Nullable T find(String typed) {
    T found = exact.get(typed);
    if (found != null) {
      return found;
    }
    List<String> names = folded.get(fold(typed));
    if (names != null && names.size() > 1) {
      throw new IllegalArgumentException(
          "\"%s\" could be \"%s\" or \"%s\". Write it in the exact letter case."
              .formatted(typed, names.get(0), names.get(1)));
    }
    return names == null ? null : exact.get(names.get(0));
  }

  /** Returns the nearest accepted name, or "" if none is near. */
  public String suggest(String typed) {
    return nearest(typed, exact.keySet());
  }

  /** Returns the nearest of some names, or "" if none is near. */
  public static String nearest(String typed, Collection<String> names) {
    String wanted = fold(typed);
    String best = "";
    int least = Math.min(3, Math.max(1, wanted.length() / 3));
    for (String name : names) {
      if (Math.abs(name.length() - wanted.length()) <= least) {
        int distance = distance(wanted, fold(name));
        if (distance < least
            || (distance == least && (best.isEmpty() || name.compareTo(best) < 0))) {
          best = name;
          least = distance;
        }
      }
    }
    return best;
  }

  // macOS types an accent as a separate character, Windows does not.
  private static String fold(String name) {
    return Normalizer.normalize(name.strip(), Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
  }

  /** Counts insertions, deletions, replacements and swaps of neighbours. */
  private static int distance(String a, String b) {
    int[][] cost = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++) {
      for (int j = 0; j <= b.length(); j++) {
        if (i == 0 || j == 0) {
          cost[i][j] = i + j;
          continue;
        }
        int replace = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        cost[i][j] = Math.min(replace, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
        if (i > 1
            && j > 1
            && a.charAt(i - 1) == b.charAt(j - 2)
            && a.charAt(i - 2) == b.charAt(j - 1)) {
          cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
      }
    }
    return cost[a.length()][b.length()];
  }
}
