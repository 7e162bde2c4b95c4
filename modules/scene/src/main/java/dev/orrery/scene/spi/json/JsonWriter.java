package dev.orrery.scene.spi.json;

import dev.orrery.scene.file.Value;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;

/**
 * Writes one versioned JSON file in the canonical layout: UTF-8, LF, two spaces.
 *
 * <pre>{@code
 * JsonWriter writer = new JsonWriter(out, format);
 * writer.field("tick", Value.of(tick));
 * writer.beginList("objects");
 * objects.forEach(object -> writer.item(encode(object)));
 * writer.endList();
 * writer.finish();
 * }</pre>
 *
 * <p>Line breaks follow a value's shape, never its width, so a changed number changes one line. A
 * failure of the stream is an {@link UncheckedIOException}.
 */
public final class JsonWriter {
  private static final int ITEMS_A_LINE = 16;
  private static final int FIELDS_A_LINE = 4;

  private final OutputStream out;
  private final StringBuilder text = new StringBuilder();
  private final boolean usesBase64;
  private boolean listIsEmpty;

  public JsonWriter(OutputStream out, Format format) {
    this.out = out;
    this.usesBase64 = format.usesBase64();
    text.append("{\n  \"format\": ").append(Value.of(format.name()));
    field("version", Value.of(format.version()));
  }

  /** Writes a top-level field. */
  public void field(String key, Value value) {
    text.append(",\n  ").append(Value.of(key)).append(": ");
    write(value, 1);
  }

  /** Starts a top-level list whose items come one at a time. */
  public void beginList(String key) {
    text.append(",\n  ").append(Value.of(key)).append(": [");
    listIsEmpty = true;
  }

  public void item(Value value) {
    text.append(listIsEmpty ? "" : ",");
    listIsEmpty = false;
    newLine(2);
    write(value, 2);
  }

  public void endList() {
    text.append(listIsEmpty ? "]" : "\n  ]");
  }

  /** Ends the file. The stream stays open. */
  public void finish() {
    text.append("\n}\n");
    drain();
  }

  private void write(Value given, int indent) {
    if (text.length() > 1 << 15) {
      drain();
    }
    Value value = usesBase64 ? ArrayItems.toBase64(given) : given;
    boolean keyed = value.kind() == Value.Kind.FIELDS;
    boolean flat = isFlat(value);
    if (flat && value.size() <= (keyed ? FIELDS_A_LINE : ITEMS_A_LINE)) {
      text.append(value);
      return;
    }
    text.append(keyed ? '{' : '[');
    for (int i = 0; i < value.size(); i++) {
      text.append(i == 0 ? "" : ",");
      if (flat && !keyed && i % ITEMS_A_LINE != 0) {
        text.append(' ');
      } else {
        newLine(indent + 1);
      }
      if (keyed) {
        text.append(Value.of(value.key(i))).append(": ");
      }
      write(value.get(i), indent + 1);
    }
    newLine(indent);
    text.append(keyed ? '}' : ']');
  }

  private static boolean isFlat(Value value) {
    for (int i = 0; i < value.size(); i++) {
      if (value.get(i).size() > 0) {
        return false;
      }
    }
    return true;
  }

  private void newLine(int indent) {
    text.append('\n');
    for (int i = 0; i < indent; i++) {
      text.append("  ");
    }
  }

  private void drain() {
    try {
      out.write(text.toString().getBytes(StandardCharsets.UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    text.setLength(0);
  }
}
