package dev.orrery.libgdx.sound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.inOrder;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.never;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import com.badlogic.gdx.Application;
import com.badlogic.gdx.Audio;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.LifecycleListener;
import com.badlogic.gdx.audio.Music;
import com.badlogic.gdx.audio.Sound;
import com.badlogic.gdx.backends.lwjgl3.audio.OggInputStream;
import com.google.common.io.Resources;
import dev.orrery.sound.SoundDevice.Clip;
import dev.orrery.sound.SoundDevice.Kind;
import dev.orrery.sound.SoundDevice.Voice;
import dev.orrery.sound.SoundEffect;
import dev.orrery.world.AssetPath;
import java.io.IOException;
import java.util.Arrays;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mockito.ArgumentCaptor;
import org.mockito.InOrder;

/** The files are half a second of a 400 Hz sine, made with SoX. The MP3 encoder adds silence. */
class GdxSoundDeviceTest {
  private static final SoundEffect TONE =
      SoundEffect.of(new AssetPath("tone.wav")).withVolume(0.5f).withPan(-1);

  private final Application before = Gdx.app;
  private final Application app = mock(Application.class);
  private final Sound sound = mock(Sound.class);
  private final Music music = mock(Music.class);
  private GdxSoundDevice device;
  private Clip clip;

  @BeforeEach
  void start() throws IOException {
    Audio audio = mock(Audio.class);
    when(app.getAudio()).thenReturn(audio);
    when(audio.newSound(any())).thenReturn(sound);
    when(audio.newMusic(any())).thenReturn(music);
    Gdx.app = app;
    device = new GdxSoundDevice();
    clip = device.load(TONE.sound(), read("tone.wav"));
  }

  @AfterEach
  void end() {
    Gdx.app = before;
  }

  @ParameterizedTest
  @CsvSource({"tone.wav, 0.5", "tone.ogg, 0.5", "tone.mp3, 0.648"})
  void theLengthOfEachFormatIsKnown(String name, double seconds) throws IOException {
    assertThat(new SoundFile(name, read(name)).seconds).isCloseTo(seconds, within(0.001));
  }

  @Test
  void aSmallOggFileIsStreamedWhole() throws IOException {
    OggInputStream samples = new OggInputStream(new SoundFile("a.ogg", read("tone.ogg")).read());

    assertThat(samples.readAllBytes().length).isGreaterThanOrEqualTo(8000);
  }

  @Test
  void repeatingMusicStartsSilentlyAtItsPlaceWithinTheFile() throws IOException {
    clip.start(TONE, Kind.MUSIC, 10.25);

    InOrder order = inOrder(music);
    order.verify(music).setLooping(true);
    order.verify(music).setVolume(0);
    order.verify(music).play();
    order.verify(music).setPosition(0.25f);
    order.verify(music).setPan(-1, 0.5f);
  }

  @Test
  void musicThatHasEndedIsNotStarted() throws IOException {
    clip.start(TONE, Kind.MUSIC_ONCE, 0.6).setPaused(false);

    verify(music, never()).play();
  }

  @Test
  void aLoopIsChangedByItsOwnId() throws IOException {
    when(sound.loop(0.5f, 1, -1)).thenReturn(7L);

    Voice voice = clip.start(TONE, Kind.LOOP, 0);
    voice.adjust(TONE.withPitch(2));
    voice.stop();

    verify(sound).setPitch(7, 2);
    verify(sound).stop(7);
  }

  @Test
  void nothingIsCalledOnceTheApplicationHasEnded() throws IOException {
    Voice loop = clip.start(TONE, Kind.LOOP, 0);
    Voice theme = clip.start(TONE, Kind.MUSIC, 0);
    ArgumentCaptor<LifecycleListener> listener = ArgumentCaptor.forClass(LifecycleListener.class);
    verify(app).addLifecycleListener(listener.capture());

    listener.getValue().dispose();
    loop.stop();
    theme.stop();
    clip.close();
    device.close();

    verify(sound, never()).stop(0);
    verify(sound).dispose();
    verify(music).dispose();
  }

  @ParameterizedTest
  @CsvSource({
    "tone.ogg, 9999, a.wav, not really WAV",
    "tone.wav, 30, a.wav, not really WAV",
    "tone.wav, 9999, a.ogg, not really Ogg Vorbis",
    "tone.ogg, 20, a.ogg, not really Ogg Vorbis",
    "tone.mp3, 0, a.mp3, not really MP3",
    "tone.wav, 9999, a.flac, 'only .wav, .ogg and .mp3'"
  })
  void aWrongFileNamesTheCause(String source, int bytes, String name, String cause)
      throws IOException {
    byte[] content = Arrays.copyOf(read(source), bytes);

    assertThatThrownBy(() -> device.load(new AssetPath(name), content))
        .isInstanceOf(IOException.class)
        .hasMessageContaining(cause);
  }

  private static byte[] read(String name) throws IOException {
    return Resources.toByteArray(Resources.getResource(name));
  }
}
