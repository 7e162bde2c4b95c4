package dev.orrery.managers;

import java.util.ArrayList;
import java.util.List;

/** A resource in which fixtures note what they hear, in order. */
final class Journal {
  private final List<String> lines = new ArrayList<>();

  void note(String line) {
    lines.add(line);
  }

  List<String> take() {
    List<String> taken = List.copyOf(lines);
    lines.clear();
    return taken;
  }
}
