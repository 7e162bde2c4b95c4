package dev.orrery.scene.spi.json;

import dev.orrery.scene.file.Value;
import dev.orrery.scene.internal.packed.PackedList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The items of a long list in a file. Numbers and other short items are kept as their text, at a
 * few bytes each where a {@link Value} takes about ninety. They keep their line, and get the column
 * of the first on that line.
 */
final class LongList extends PackedList<Value> {
  private static final char WHOLE = 'w';
  private static final int MAX_PACKED_TEXT = 16;

  /** For each item, a letter for its kind and then its text. */
  private final StringBuilder text = new StringBuilder();

  private final IntArrayList ends = new IntArrayList();
  private final List<Value> wholeItems = new ArrayList<>();

  // One entry for each line that has a packed item.
  private final IntArrayList firstItems = new IntArrayList();
  private final IntArrayList lines = new IntArrayList();
  private final IntArrayList columns = new IntArrayList();

  /** Starts with items that keep their exact positions. */
  LongList(List<Value> first) {
    first.forEach(this::appendWhole);
  }

  void append(Value item) {
    switch (item.kind()) {
      case NULL -> pack('0', "", item);
      case BOOLEAN -> pack(item.asBoolean() ? 't' : 'f', "", item);
      case NUMBER -> pack('n', item.asText(), item);
      default -> {
        if (item.kind() == Value.Kind.TEXT && item.asText().length() <= MAX_PACKED_TEXT) {
          pack('s', item.asText(), item);
        } else {
          appendWhole(item);
        }
      }
    }
  }

  private void appendWhole(Value item) {
    ends.add(text.append(WHOLE).append(wholeItems.size()).length());
    wholeItems.add(item);
  }

  private void pack(char kind, String spelling, Value item) {
    if (lines.isEmpty() || lines.getInt(lines.size() - 1) != item.line()) {
      firstItems.add(size());
      lines.add(item.line());
      columns.add(item.column());
    }
    ends.add(text.append(kind).append(spelling).length());
  }

  @Override
  public Value get(int index) {
    int start = index == 0 ? 0 : ends.getInt(index - 1);
    String spelling = text.substring(start + 1, ends.getInt(index));
    char kind = text.charAt(start);
    if (kind == WHOLE) {
      return wholeItems.get(Integer.parseInt(spelling));
    }
    int found = Arrays.binarySearch(firstItems.elements(), 0, firstItems.size(), index);
    int line = found >= 0 ? found : -found - 2;
    Value item =
        switch (kind) {
          case '0' -> Value.NULL;
          case 'n' -> Value.number(spelling);
          case 's' -> Value.of(spelling);
          default -> Value.of(kind == 't');
        };
    return item.at(lines.getInt(line), columns.getInt(line));
  }

  @Override
  public int size() {
    return ends.size();
  }
}
