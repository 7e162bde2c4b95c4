package dev.orrery.libgdx.sound;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.badlogic.gdx.Files.FileType;
import com.badlogic.gdx.files.FileHandle;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Locale;

/**
 * A sound file in memory, with its length. libGDX does not tell the length, and cannot seek in
 * repeating music without it.
 */
final class SoundFile extends FileHandle {
  private static final int[] MPEG1_KBITS = {
    0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 0
  };
  private static final int[] MPEG2_KBITS = {
    0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160, 0
  };
  private static final int[] MPEG1_RATES = {44_100, 48_000, 32_000, 0};

  final double seconds;

  private final byte[] content;

  SoundFile(String path, byte[] content) throws IOException {
    super(path, FileType.Classpath);
    this.content = content;
    ByteBuffer bytes = ByteBuffer.wrap(content).order(ByteOrder.LITTLE_ENDIAN);
    String format = extension().toLowerCase(Locale.ROOT);
    try {
      seconds =
          switch (format) {
            case "wav" -> wavSeconds(bytes);
            case "ogg" -> oggSeconds(bytes);
            case "mp3" -> mp3Seconds();
            default -> throw new IOException("libGDX plays only .wav, .ogg and .mp3 files.");
          };
    } catch (IndexOutOfBoundsException e) {
      throw notOfItsFormat(format);
    }
    if (!(seconds > 0 && Double.isFinite(seconds))) {
      throw notOfItsFormat(format);
    }
  }

  @Override
  public InputStream read() {
    if (!has(0, "OggS")) {
      return new ByteArrayInputStream(content);
    }
    // libGDX's Ogg reader expects 0 at the end. Given -1, it loses a small file's sound.
    return new ByteArrayInputStream(content) {
      @Override
      public synchronized int read(byte[] buffer, int offset, int length) {
        return Math.max(0, super.read(buffer, offset, length));
      }
    };
  }

  @Override
  public byte[] readBytes() {
    return content.clone();
  }

  @Override
  public long length() {
    return content.length;
  }

  @Override
  public boolean exists() {
    return true;
  }

  private static IOException notOfItsFormat(String format) {
    return new IOException(
        "It is empty, damaged or not really %s. Export it again in that format."
            .formatted(format.equals("ogg") ? "Ogg Vorbis" : format.toUpperCase(Locale.ROOT)));
  }

  private double wavSeconds(ByteBuffer bytes) {
    long bytesPerSecond = 0;
    for (long chunk = 12; has(0, "RIFF") && chunk < content.length; ) {
      int at = (int) chunk;
      long size = Integer.toUnsignedLong(bytes.getInt(at + 4));
      if (has(at, "fmt ")) {
        bytesPerSecond = bytes.getInt(at + 16);
      } else if (has(at, "data")) {
        return (double) Math.min(size, content.length - chunk - 8) / bytesPerSecond;
      }
      chunk += 8 + size + size % 2;
    }
    return 0;
  }

  /** The first page has the sample rate, and each page the number of samples up to its end. */
  private double oggSeconds(ByteBuffer bytes) {
    long samples = 0;
    int rate = 0;
    for (int page = 0; has(page, "OggS"); ) {
      int segments = Byte.toUnsignedInt(content[page + 26]);
      int body = page + 27 + segments;
      if (has(body, "\1vorbis")) {
        rate = bytes.getInt(body + 12);
      }
      samples = Math.max(samples, bytes.getLong(page + 6));
      for (int i = 0; i < segments; i++) {
        body += Byte.toUnsignedInt(content[page + 27 + i]);
      }
      page = body;
    }
    return (double) samples / rate;
  }

  /** Adds up the frames, since the bit rate may vary. */
  private double mp3Seconds() {
    int at = 0;
    if (has(0, "ID3")) {
      for (int i = 6; i < 10; i++) {
        at = at << 7 | (content[i] & 0x7f);
      }
      at += 10;
    }
    double total = 0;
    ByteBuffer bytes = ByteBuffer.wrap(content);
    while (at + Integer.BYTES <= content.length) {
      int header = bytes.getInt(at);
      int version = header >> 19 & 3; // 3 is MPEG 1, 2 is MPEG 2, and 0 is MPEG 2.5.
      boolean isLayer3 = header >>> 21 == 0x7ff && (header >> 17 & 3) == 1 && version != 1;
      int kbits = (version == 3 ? MPEG1_KBITS : MPEG2_KBITS)[header >> 12 & 15];
      int rate = MPEG1_RATES[header >> 10 & 3] / (version == 3 ? 1 : version == 2 ? 2 : 4);
      if (isLayer3 && kbits > 0 && rate > 0) {
        int samples = version == 3 ? 1152 : 576;
        total += (double) samples / rate;
        at += samples / Byte.SIZE * kbits * 1000 / rate + (header >> 9 & 1);
      } else {
        at++;
      }
    }
    return total;
  }

  private boolean has(int at, String text) {
    return at + text.length() <= content.length
        && new String(content, at, text.length(), ISO_8859_1).equals(text);
  }
}
