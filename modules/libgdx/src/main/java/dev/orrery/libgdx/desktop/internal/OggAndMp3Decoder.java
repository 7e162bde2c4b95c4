package dev.orrery.libgdx.desktop.internal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.badlogic.gdx.backends.lwjgl3.audio.OggInputStream;
import dev.orrery.sound.spi.SoundDecoder;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteOrder;
import java.util.Arrays;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javazoom.jl.decoder.Bitstream;
import javazoom.jl.decoder.BitstreamException;
import javazoom.jl.decoder.DecoderException;
import javazoom.jl.decoder.Header;
import javazoom.jl.decoder.MP3Decoder;
import javazoom.jl.decoder.OutputBuffer;
import org.jspecify.annotations.Nullable;

/** Decodes with the libraries that libGDX plays these formats with. It needs no window. */
public final class OggAndMp3Decoder implements SoundDecoder {
  /** For the service loader. */
  public OggAndMp3Decoder() {}

  @Override
  public @Nullable AudioInputStream decode(byte[] content) throws IOException {
    String start = new String(Arrays.copyOf(content, 4), ISO_8859_1);
    if (start.equals("OggS")) {
      OggInputStream ogg = new OggInputStream(new EndsWithZero(content));
      boolean bigEndian = ByteOrder.nativeOrder().equals(ByteOrder.BIG_ENDIAN);
      return pcm(ogg, ogg.getSampleRate(), ogg.getChannels(), bigEndian);
    }
    if (start.startsWith("ID3") || (start.charAt(0) == 0xff && start.charAt(1) >= 0xe0)) {
      Mp3Samples mp3 = new Mp3Samples(content);
      return pcm(mp3, mp3.rate, mp3.channels, false);
    }
    return null;
  }

  private static AudioInputStream pcm(InputStream in, int rate, int channels, boolean bigEndian) {
    AudioFormat format = new AudioFormat(rate, Short.SIZE, channels, true, bigEndian);
    return new AudioInputStream(in, format, AudioSystem.NOT_SPECIFIED);
  }

  /**
   * The Ogg reader expects 0 at the end. Given -1, it loses a small file and hangs on a cut one.
   */
  private static final class EndsWithZero extends ByteArrayInputStream {
    EndsWithZero(byte[] content) {
      super(content);
    }

    @Override
    public synchronized int read(byte[] buffer, int offset, int length) {
      return Math.max(0, super.read(buffer, offset, length));
    }
  }

  /** Decodes a frame whenever the last one is used up. */
  @SuppressWarnings("InputStreamSlowMultibyteRead") // A byte costs only a look into an array.
  private static final class Mp3Samples extends InputStream {
    final int rate;
    final int channels;

    private final Bitstream frames;
    private final MP3Decoder decoder = new MP3Decoder();
    private final OutputBuffer samples;
    private @Nullable Header next;
    private int position;
    private int length;

    Mp3Samples(byte[] content) throws IOException {
      frames = new Bitstream(new ByteArrayInputStream(content));
      next = readHeader(frames);
      if (next == null) {
        throw new IOException("It is an MP3 file with no sound in it. Export it again.");
      }
      rate = next.getSampleRate();
      channels = next.mode() == Header.SINGLE_CHANNEL ? 1 : 2;
      samples = new OutputBuffer(channels, false);
      decoder.setOutputBuffer(samples);
    }

    @Override
    public int read() throws IOException {
      while (position == length) {
        if (next == null) {
          return -1;
        }
        try {
          decoder.decodeFrame(next, frames);
        } catch (DecoderException e) {
          throw damaged(e);
        }
        frames.closeFrame();
        position = 0;
        length = samples.reset();
        next = readHeader(frames);
      }
      return Byte.toUnsignedInt(samples.getBuffer()[position++]);
    }

    private static @Nullable Header readHeader(Bitstream frames) throws IOException {
      try {
        return frames.readFrame();
      } catch (BitstreamException e) {
        throw damaged(e);
      }
    }

    private static IOException damaged(Exception cause) {
      return new IOException("It is a damaged MP3 file. Export it again.", cause);
    }
  }
}
