package dev.orrery.scene.spi.json;

import com.google.common.io.ByteStreams;
import com.google.common.io.CountingInputStream;
import dev.orrery.scene.file.Limits;
import dev.orrery.scene.file.SceneException;
import dev.orrery.scene.file.Source;
import dev.orrery.scene.file.Value;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.TokenStreamFactory;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;

/**
 * Reads one versioned JSON file as people save and type them. It fails only with {@link
 * SceneException}.
 *
 * <pre>{@code
 * JsonReader reader = new JsonReader(source, limits, problems);
 * Value rest = reader.read(format, Map.of("objects", this::readObject));
 * problems.throwIfErrors();
 * }</pre>
 */
public final class JsonReader {
  // Past this many keys, a set finds duplicates faster than a scan.
  private static final int FEW_KEYS = 16;

  private static final int FEW_ITEMS = 32;

  private final Source source;
  private final Limits limits;
  private final Problems problems;
  private long bytesRead;
  private int version;
  private boolean usesBase64;

  public JsonReader(Source source, Limits limits, Problems problems) {
    this.source = source;
    this.limits = limits;
    this.problems = problems;
  }

  /**
   * Reads the file and returns its top-level fields, without {@code format} and {@code version}.
   *
   * @param streamed by lower-case key, the top-level lists whose items are handed over one at a
   *     time and not kept; the result has an empty list in their place
   */
  public Value read(Format format, Map<String, Consumer<Value>> streamed) {
    usesBase64 = format.usesBase64();
    try (CountingInputStream in = open()) {
      requireSmall(in);
      try (JsonParser parser = factory().createParser(ObjectReadContext.empty(), in)) {
        try {
          Value top = readTop(parser, format, streamed);
          requireSmall(in);
          return top;
        } catch (JacksonException e) {
          requireSmall(in);
          throw e.getCause() instanceof IOException io ? unreadable(io) : notJson(parser, e);
        }
      }
    } catch (JacksonException e) {
      throw unreadable(
          e.getCause() instanceof IOException io ? io : new IOException(e.getOriginalMessage(), e));
    } catch (IOException e) {
      throw unreadable(e);
    }
  }

  /**
   * Skims a top-level list, keeping nothing, so that a file past a limit can be refused before it
   * fills the heap. What is wrong with the file is left for {@link #read} to report.
   *
   * @param weight takes the text that an item has under {@code key}, or null, and returns what the
   *     item counts as
   * @return the sum, or a number above {@code limit} as soon as it is past that
   */
  public long count(String list, String key, ToLongFunction<@Nullable String> weight, long limit) {
    long sum = 0;
    try (InputStream in = open();
        JsonParser parser = factory().createParser(ObjectReadContext.empty(), in)) {
      parser.nextToken();
      for (String name = parser.nextName(); name != null; name = parser.nextName()) {
        if (parser.nextToken() == JsonToken.START_ARRAY && name.equalsIgnoreCase(list)) {
          while (sum <= limit && parser.nextToken() == JsonToken.START_OBJECT) {
            sum += weight.applyAsLong(textUnder(key, parser));
          }
          break;
        }
        parser.skipChildren();
      }
      return sum;
    } catch (IOException | JacksonException reportedByRead) {
      return sum;
    }
  }

  private static @Nullable String textUnder(String key, JsonParser parser) {
    String text = null;
    for (String name = parser.nextName(); name != null; name = parser.nextName()) {
      if (parser.nextToken() == JsonToken.VALUE_STRING && name.equalsIgnoreCase(key)) {
        text = parser.getString();
      }
      parser.skipChildren();
    }
    return text;
  }

  private CountingInputStream open() throws IOException {
    return new CountingInputStream(
        ByteStreams.limit(source.open(), Math.min(limits.fileBytes(), Long.MAX_VALUE - 1) + 1));
  }

  /** Returns the format version of the file that was read. */
  public int version() {
    return version;
  }

  /** Returns the size of the file that was read. */
  public long bytesRead() {
    return bytesRead;
  }

  // A factory for each file: its table of names would otherwise keep those of every file read.
  private static JsonFactory factory() {
    return JsonFactory.builder()
        // The size of the file bounds its text, and whatever was saved must load.
        .streamReadConstraints(
            StreamReadConstraints.builder()
                .maxStringLength(Integer.MAX_VALUE)
                .maxNameLength(150_000)
                .build())
        .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_YAML_COMMENTS)
        .enable(JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
        .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES, JsonReadFeature.ALLOW_UNQUOTED_PROPERTY_NAMES)
        .enable(JsonReadFeature.ALLOW_LEADING_PLUS_SIGN_FOR_NUMBERS)
        .enable(JsonReadFeature.ALLOW_LEADING_DECIMAL_POINT_FOR_NUMBERS)
        .enable(JsonReadFeature.ALLOW_TRAILING_DECIMAL_POINT_FOR_NUMBERS)
        .disable(StreamReadFeature.AUTO_CLOSE_SOURCE)
        .disable(TokenStreamFactory.Feature.FAIL_ON_SYMBOL_HASH_OVERFLOW)
        .build();
  }

  private Value readTop(JsonParser parser, Format format, Map<String, Consumer<Value>> streamed) {
    JsonToken first = parser.nextToken();
    if (first != JsonToken.START_OBJECT) {
      throw fatal(
          first == null ? Value.NULL.at(1, 1) : here(parser),
          (first == null ? "The file is empty. " : "")
              + "It must start with "
              + format.opening()
              + ".",
          null);
    }
    Value start = here(parser);
    List<String> keys = new ArrayList<>();
    List<Value> values = new ArrayList<>();
    Set<String> seen = new HashSet<>();
    for (String key = parser.nextName(); key != null; key = parser.nextName()) {
      String folded = key.toLowerCase(Locale.ROOT);
      if (!seen.add(folded)) {
        throw duplicate(parser, key);
      }
      JsonToken token = parser.nextToken();
      Consumer<Value> consumer = streamed.get(folded);
      Value value = consumer == null ? value(parser, token, 1) : stream(parser, key, consumer);
      if (!format.check(folded, value, source.name())) {
        keys.add(key);
        values.add(value);
      } else if (folded.equals("version")) {
        version = (int) value.asLong();
      }
    }
    if (parser.nextToken() != null) {
      throw fatal(here(parser), "There is more after the closing brace. Remove it.", null);
    }
    if (!seen.contains("format") || !seen.contains("version")) {
      throw fatal(
          start,
          "\"format\" or \"version\" is missing. Start with " + format.opening() + ".",
          null);
    }
    problems.inObject(() -> "");
    return Value.fields(keys, values).at(start.line(), start.column());
  }

  private Value stream(JsonParser parser, String key, Consumer<Value> consumer) {
    Value start = here(parser);
    if (parser.currentToken() != JsonToken.START_ARRAY) {
      throw fatal(start, "\"" + key + "\" must be a list in [ ].", null);
    }
    for (JsonToken token = parser.nextToken();
        token != JsonToken.END_ARRAY;
        token = parser.nextToken()) {
      consumer.accept(value(parser, token, 2));
    }
    return Value.list(List.of()).at(start.line(), start.column());
  }

  private Value value(JsonParser parser, @Nullable JsonToken token, int depth) {
    if (token == null) {
      throw fatal(here(parser), SyntaxErrors.CUT_OFF, null);
    }
    TokenStreamLocation start = parser.currentTokenLocation();
    int line = start.getLineNr();
    int column = start.getColumnNr();
    return switch (token) {
      case START_OBJECT -> fields(parser, depth).at(line, column);
      case START_ARRAY -> list(parser, depth).at(line, column);
      case VALUE_STRING -> Value.of(parser.getString()).at(line, column);
      case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> number(parser).at(line, column);
      case VALUE_TRUE, VALUE_FALSE -> Value.of(token == JsonToken.VALUE_TRUE).at(line, column);
      case VALUE_NULL -> Value.NULL.at(line, column);
      default -> throw fatal(here(parser), "A value is missing here.", null);
    };
  }

  // Unknown data is written back as it was read, so numbers are made strict JSON here.
  private Value number(JsonParser parser) {
    String text = parser.getString();
    if (Character.isLetter(text.charAt(text.length() - 1))) {
      return Value.of(text);
    }
    int point = text.indexOf('.');
    boolean strict =
        text.charAt(0) != '+'
            && (point < 0 || (isDigit(text, point - 1) && isDigit(text, point + 1)));
    try {
      return Value.number(strict ? text : new BigDecimal(text).toString());
    } catch (IllegalArgumentException e) {
      throw fatal(here(parser), text + " is not a number.", e);
    }
  }

  private static boolean isDigit(String text, int index) {
    return index >= 0
        && index < text.length()
        && text.charAt(index) >= '0'
        && text.charAt(index) <= '9';
  }

  private Value list(JsonParser parser, int depth) {
    checkDepth(parser, depth);
    List<Value> items = new ArrayList<>(4);
    for (JsonToken token = parser.nextToken();
        token != JsonToken.END_ARRAY;
        token = parser.nextToken()) {
      Value item = value(parser, token, depth + 1);
      if (items instanceof LongList packed) {
        packed.append(item);
      } else {
        items.add(item);
        items = items.size() < FEW_ITEMS ? items : new LongList(items);
      }
    }
    return Value.list(items);
  }

  private Value fields(JsonParser parser, int depth) {
    checkDepth(parser, depth);
    List<Value> values = new ArrayList<>(6);
    List<String> keys = new ArrayList<>(6);
    Set<String> many = null;
    for (String key = parser.nextName(); key != null; key = parser.nextName()) {
      if (keys.size() == FEW_KEYS) {
        many = new HashSet<>(keys);
      }
      if (many == null ? keys.contains(key) : !many.add(key)) {
        throw duplicate(parser, key);
      }
      keys.add(key);
      values.add(value(parser, parser.nextToken(), depth + 1));
    }
    try {
      return usesBase64
          ? ArrayItems.fromBase64(Value.fields(keys, values))
          : Value.fields(keys, values);
    } catch (IllegalArgumentException e) {
      throw fatal(values.get(0), "This is not an array in Base64. " + e.getMessage(), e);
    }
  }

  private void checkDepth(JsonParser parser, int depth) {
    if (depth >= limits.nesting()) {
      throw fatal(
          here(parser),
          "Values nest deeper here than the limit of " + limits.nesting() + ".",
          null);
    }
  }

  /** A file tells its size at once; any other stream is counted as it is read. */
  private void requireSmall(CountingInputStream in) {
    bytesRead = in.getCount();
    long size;
    try {
      size = bytesRead + in.available();
    } catch (IOException cannotTell) {
      size = bytesRead;
    }
    if (size > limits.fileBytes()) {
      throw fatal(
          Value.NULL,
          "The file is larger than the limit of "
              + limits.fileBytes()
              + " bytes. Split it, or raise the limit with SceneBinder.limits.",
          null);
    }
  }

  private SceneException duplicate(JsonParser parser, String key) {
    return fatal(
        here(parser),
        "Duplicate key "
            + Value.of(key).brief()
            + ": it is not clear which value counts. Keep one.",
        null);
  }

  private SceneException notJson(JsonParser parser, JacksonException e) {
    TokenStreamLocation given = e.getLocation();
    TokenStreamLocation at =
        given == null || given.getLineNr() < 1 ? parser.currentLocation() : given;
    return fatal(
        position(at),
        SyntaxErrors.explain(e.getOriginalMessage(), textUpTo(at.getByteOffset())),
        e);
  }

  /** Returns the text shortly before a position in a UTF-8 file, and the character at it. */
  private String textUpTo(long offset) {
    try (InputStream in = open()) {
      long start = Math.max(0, offset - 60);
      in.skipNBytes(start);
      return new String(in.readNBytes((int) (offset - start + 1)), StandardCharsets.UTF_8);
    } catch (IOException goneMeanwhile) {
      return "";
    }
  }

  private SceneException unreadable(IOException e) {
    return fatal(Value.NULL, "The file cannot be read: " + AtomicFile.reason(e) + ".", e);
  }

  private SceneException fatal(Value at, String message, @Nullable Throwable cause) {
    problems.inObject(() -> "");
    return problems.fatal(at, message, cause);
  }

  private static Value here(JsonParser parser) {
    return position(parser.currentTokenLocation());
  }

  private static Value position(TokenStreamLocation at) {
    return Value.NULL.at(Math.max(1, at.getLineNr()), Math.max(1, at.getColumnNr()));
  }
}
