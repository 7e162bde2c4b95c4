package dev.orrery.sound.javasound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.anyInt;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.timeout;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import dev.orrery.sound.SoundDevice.Kind;
import dev.orrery.sound.SoundDevice.Voice;
import dev.orrery.sound.SoundEffect;
import dev.orrery.world.AssetPath;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.SourceDataLine;
import org.junit.jupiter.api.Test;

class JavaSoundDeviceTest {
  private static final SoundEffect PLAIN = SoundEffect.of(new AssetPath("ramp.wav"));

  private final Mixer mix = new Mixer();

  @Test
  void volumeAndPanScaleTheTwoChannels() throws IOException {
    mix.start(ramp(44_100), PLAIN.withVolume(0.5f).withPan(0.5f), Kind.EFFECT, 0);

    assertThat(next()).startsWith(25, 50, 50, 100, 75, 150, 100, 200, 0, 0);
  }

  @Test
  void pitchAndTheFilesRateSetTheSpeed() throws IOException {
    mix.start(ramp(22_050), PLAIN.withPan(-1), Kind.EFFECT, 0);
    assertThat(next()).startsWith(100, 0, 150, 0, 200, 0);

    mix.start(ramp(44_100), PLAIN.withPan(-1).withPitch(2), Kind.EFFECT, 0);
    assertThat(next()).startsWith(100, 0, 300, 0, 0, 0);
  }

  @Test
  void aLoopStartsInItsPlaceAndCanBeHeldAndStopped() throws IOException {
    Voice voice = mix.start(ramp(44_100), PLAIN.withPan(-1), Kind.LOOP, 1 + 2 / 44_100.0);
    assertThat(next()).startsWith(300, 0, 400, 0, 100, 0);

    voice.setPaused(true);
    assertThat(next()).containsOnly(0);
    voice.setPaused(false);
    assertThat(next()).startsWith(300, 0);
    voice.stop();
    assertThat(next()).containsOnly(0);
  }

  @Test
  void musicThatHasEndedStaysSilent() throws IOException {
    mix.start(ramp(44_100), PLAIN, Kind.MUSIC_ONCE, 1);

    assertThat(next()).containsOnly(0);
  }

  @Test
  void voicesAddUpAndClipWithoutWrappingAround() throws IOException {
    Samples loud = Samples.decode(wav(44_100, 1, 100, 30_000, -30_000));
    mix.start(loud, PLAIN.withPan(-1), Kind.EFFECT, 0);
    mix.start(loud, PLAIN.withPan(-1), Kind.EFFECT, 0);

    assertThat(next()).startsWith(200, 0, 32_767, 0, -32_768, 0);
  }

  @Test
  void theLineGetsAStereoFileAsItIsAndIsClosedWithTheDevice() throws Exception {
    SourceDataLine line = mock(SourceDataLine.class);
    CompletableFuture<int[]> written = new CompletableFuture<>();
    when(line.write(any(), anyInt(), anyInt()))
        .thenAnswer(
            call -> {
              written.complete(samples(call.getArgument(0)));
              Thread.sleep(10);
              return call.getArgument(2);
            });

    try (JavaSoundDevice device = new JavaSoundDevice(() -> line)) {
      device.load(PLAIN.sound(), wav(44_100, 2, 1, -2, 3, -4)).start(PLAIN, Kind.EFFECT, 0);
      assertThat(written.get(30, TimeUnit.SECONDS)).startsWith(1, -2, 3, -4, 0, 0);
    }

    verify(line, timeout(30_000)).close();
  }

  @Test
  void filesThatCannotBePlayedNameTheCause() throws IOException {
    byte[] cut = Arrays.copyOf(wav(44_100, 1, 1), 20);

    assertThatThrownBy(() -> Samples.decode(new byte[0])).hasMessageContaining("16-bit PCM WAV");
    assertThatThrownBy(() -> Samples.decode(cut)).hasMessageContaining("16-bit PCM WAV");
    assertThatThrownBy(() -> Samples.decode(wav(44_100, 1))).hasMessageContaining("no samples");
    assertThatThrownBy(() -> Samples.decode(wav(44_100, 3, 1, 2, 3)))
        .hasMessageContaining("3 channels");
  }

  private int[] next() {
    byte[] block = new byte[Mixer.BLOCK_FRAMES * Mixer.FORMAT.getFrameSize()];
    mix.next(block);
    return samples(block);
  }

  private static int[] samples(byte[] block) {
    ByteBuffer bytes = ByteBuffer.wrap(block).order(ByteOrder.LITTLE_ENDIAN);
    int[] samples = new int[block.length / 2];
    Arrays.setAll(samples, i -> bytes.getShort(2 * i));
    return samples;
  }

  private static Samples ramp(int rate) throws IOException {
    return Samples.decode(wav(rate, 1, 100, 200, 300, 400));
  }

  private static byte[] wav(int rate, int channels, int... samples) throws IOException {
    ByteBuffer bytes = ByteBuffer.allocate(2 * samples.length);
    Arrays.stream(samples).forEach(sample -> bytes.putShort((short) sample));
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    AudioSystem.write(
        new AudioInputStream(
            new ByteArrayInputStream(bytes.array()),
            new AudioFormat(rate, 16, channels, true, true),
            samples.length / channels),
        AudioFileFormat.Type.WAVE,
        file);
    return file.toByteArray();
  }
}
