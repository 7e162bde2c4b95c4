package dev.orrery.scene.spi.json;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.ByteStreams;
import com.google.common.io.CountingInputStream;
import dev.orrery.scene.file.Source;
import dev.orrery.scene.file.Value;
import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;

/** The characters of a source, in whichever Unicode encoding it was saved. */
final class SourceText implements Closeable {
  private final CountingInputStream counted;
  private final InputStream in;
  private final long limit;

  SourceText(Source source, long limit) throws IOException {
    this.limit = Math.min(limit, Long.MAX_VALUE - 1);
    counted = new CountingInputStream(ByteStreams.limit(source.open(), this.limit + 1));
    in = new BufferedInputStream(counted, 1 << 14);
  }

  /** Says whether more than the limit has been read or, as a file tells at once, is to come. */
  boolean tooLarge() {
    try {
      return counted.getCount() + counted.available() > limit;
    } catch (IOException cannotTell) {
      return counted.getCount() > limit;
    }
  }

  long bytesRead() {
    return counted.getCount();
  }

  Reader reader(CodingErrorAction onMalformed) throws IOException {
    in.mark(4);
    int[] head = {in.read(), in.read(), in.read(), in.read()};
    in.reset();
    // JSON starts with an ASCII character, so the zero bytes give the encoding away without a BOM.
    Charset charset = UTF_8;
    if (head[0] == 0 && head[1] == 0) {
      charset = Charset.forName("UTF-32BE");
    } else if (head[2] == 0 && head[3] == 0) {
      charset = Charset.forName("UTF-32LE");
    } else if (head[0] == 0 || (head[0] == 0xFE && head[1] == 0xFF)) {
      charset = UTF_16BE;
    } else if (head[1] == 0 || (head[0] == 0xFF && head[1] == 0xFE)) {
      charset = UTF_16LE;
    }
    Reader reader =
        new BufferedReader(
            new InputStreamReader(in, charset.newDecoder().onMalformedInput(onMalformed)), 1 << 10);
    reader.mark(1);
    if (reader.read() != '\uFEFF') {
      reader.reset();
    }
    return reader;
  }

  /** Finds the first character that could not be decoded; decoders read too far ahead to say. */
  static Value firstMalformed(Source source, long limit) {
    int line = 1;
    int column = 1;
    try (SourceText text = new SourceText(source, limit)) {
      Reader reader = text.reader(CodingErrorAction.REPLACE);
      for (int c = reader.read(); c >= 0 && c != '\uFFFD'; c = reader.read()) {
        line += c == '\n' ? 1 : 0;
        column = c == '\n' ? 1 : column + 1;
      }
    } catch (IOException goneMeanwhile) {
      return Value.NULL;
    }
    return Value.NULL.at(line, column);
  }

  /** Returns the text shortly before a position and the character at it. */
  static String upTo(Source source, long limit, long offset) {
    try (SourceText text = new SourceText(source, limit)) {
      Reader reader = text.reader(CodingErrorAction.REPLACE);
      long skipped = reader.skip(Math.max(0, offset - 60));
      char[] chars = new char[(int) Math.max(1, Math.min(61, offset - skipped + 1))];
      return new String(chars, 0, Math.max(0, reader.read(chars)));
    } catch (IOException goneMeanwhile) {
      return "";
    }
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
