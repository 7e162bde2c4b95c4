package dev.orrery.sound.javasound;

import dev.orrery.sound.spi.SoundDecoder;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.util.ServiceLoader;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;

/** A whole sound in memory, as 16-bit samples with the channels interleaved. */
record Samples(ShortBuffer values, int channels, float rate) {
  private static final int MAX_BYTES = 128 << 20;

  static Samples decode(byte[] content) throws IOException {
    try (AudioInputStream file = open(content)) {
      int channels = file.getFormat().getChannels();
      float rate = file.getFormat().getSampleRate();
      if (channels < 1 || channels > 2 || !(rate >= 1000 && rate <= 384_000)) {
        throw new IOException(
            "It has %d channels at %.0f Hz. Save it as mono or stereo, at a rate such as 44100 Hz."
                .formatted(channels, rate));
      }
      AudioFormat wanted = new AudioFormat(rate, Short.SIZE, channels, true, false);
      byte[] bytes = AudioSystem.getAudioInputStream(wanted, file).readNBytes(MAX_BYTES + 1);
      if (bytes.length > MAX_BYTES) {
        throw new IOException("It is too long: Java Sound plays 128 MiB of samples at most.");
      }
      if (bytes.length < wanted.getFrameSize()) {
        throw new IOException("It has no samples. Export it again.");
      }
      return new Samples(
          ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asShortBuffer(), channels, rate);
    } catch (UnsupportedAudioFileException | RuntimeException e) {
      throw new IOException(
          "Java Sound cannot read it. Save it as a 16-bit PCM WAV file. Ogg Vorbis and MP3 play too"
              + " if orrery-libgdx is on the class path.",
          e);
    }
  }

  private static AudioInputStream open(byte[] content)
      throws IOException, UnsupportedAudioFileException {
    try {
      return AudioSystem.getAudioInputStream(new ByteArrayInputStream(content));
    } catch (UnsupportedAudioFileException e) {
      for (SoundDecoder decoder : ServiceLoader.load(SoundDecoder.class)) {
        AudioInputStream decoded = decoder.decode(content);
        if (decoded != null) {
          return decoded;
        }
      }
      throw e;
    }
  }

  int frames() {
    return values.limit() / channels;
  }

  /** Returns a sample of the left channel, 0, or the right one, 1. */
  float at(int frame, int channel) {
    return values.get(frame * channels + channel % channels);
  }
}
