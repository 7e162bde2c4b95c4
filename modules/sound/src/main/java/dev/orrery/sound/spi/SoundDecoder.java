package dev.orrery.sound.spi;

import java.io.IOException;
import javax.sound.sampled.AudioInputStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads a format that the JDK does not. {@code JavaSoundDevice} finds decoders with {@link
 * java.util.ServiceLoader}, and {@code orrery-libgdx} has one for Ogg Vorbis and MP3.
 */
public interface SoundDecoder {
  /**
   * Returns a file's samples as PCM, or null if the file is not of this decoder's format.
   *
   * @throws IOException if the file is damaged
   */
  @Nullable AudioInputStream decode(byte[] content) throws IOException;
}
