package dev.orrery.libgdx.desktop.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.anyInt;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import com.google.common.io.Resources;
import com.studiohartman.jamepad.ControllerAxis;
import com.studiohartman.jamepad.ControllerButton;
import com.studiohartman.jamepad.ControllerIndex;
import com.studiohartman.jamepad.ControllerManager;
import com.studiohartman.jamepad.ControllerUnpluggedException;
import dev.orrery.draw.input.GamepadControl;
import dev.orrery.draw.input.Input;
import dev.orrery.draw.input.InputModule;
import dev.orrery.draw.spi.GamepadDriver;
import dev.orrery.sound.javasound.JavaSoundDevice;
import dev.orrery.world.AssetPath;
import dev.orrery.world.RunMode;
import dev.orrery.world.World;
import dev.orrery.world.WorldFactory;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.util.Arrays;
import java.util.ServiceLoader;
import java.util.stream.Stream;
import javax.sound.sampled.AudioInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SwingServicesTest {
  @ParameterizedTest
  @ValueSource(strings = {"tone.ogg", "tone.mp3"})
  void aToneOf400HzIsDecodedWith200Waves(String name) throws IOException {
    AudioInputStream pcm = new OggAndMp3Decoder().decode(read(name));
    ShortBuffer samples =
        ByteBuffer.wrap(pcm.readAllBytes()).order(ByteOrder.LITTLE_ENDIAN).asShortBuffer();
    int waves = 0;
    for (int i = 1; i < samples.limit(); i++) {
      waves += samples.get(i - 1) < 8000 && samples.get(i) >= 8000 ? 1 : 0;
    }

    assertThat(pcm.getFormat().getSampleRate()).isEqualTo(8000);
    assertThat(waves).isBetween(195, 205); // Both formats pad the end.
  }

  @ParameterizedTest
  @ValueSource(strings = {"tone.ogg", "tone.mp3"})
  void theJavaSoundDeviceLoadsAWholeFileAndRefusesItsFirstBytes(String name) throws IOException {
    byte[] start = Arrays.copyOf(read(name), name.endsWith("ogg") ? 1000 : 40);
    try (JavaSoundDevice device = new JavaSoundDevice()) {
      assertThat(device.load(new AssetPath(name), read(name))).isNotNull();
      assertThatThrownBy(() -> device.load(new AssetPath(name), start))
          .isInstanceOf(IOException.class);
    }
  }

  @Test
  void theDriverIsFoundAsAService() {
    assertThat(ServiceLoader.load(GamepadDriver.class))
        .hasOnlyElementsOfType(JamepadDriver.class)
        .hasSize(1);
  }

  @Test
  void theDriverNamesTheControlsAndLetsGoOfAnUnpluggedGamepad()
      throws ControllerUnpluggedException {
    ControllerManager manager = mock(ControllerManager.class);
    ControllerIndex absent = mock(ControllerIndex.class);
    ControllerIndex pad = mock(ControllerIndex.class);
    when(manager.getControllerIndex(anyInt())).thenReturn(absent);
    when(manager.getControllerIndex(1)).thenReturn(pad);
    when(pad.isConnected()).thenReturn(true);
    when(pad.isButtonPressed(ControllerButton.A)).thenReturn(true);
    when(pad.getAxisState(ControllerAxis.LEFTY)).thenReturn(-1.00003f);

    try (World world = WorldFactory.of(new InputModule()).create(RunMode.SIMULATION);
        JamepadDriver driver = new JamepadDriver(manager)) {
      Input input = world.resource(Input.class);
      driver.poll(input);
      world.update(1);
      assertThat(Stream.of(GamepadControl.values()).filter(input.gamepad(1)::isDown))
          .containsExactly(GamepadControl.SOUTH, GamepadControl.LEFT_STICK_UP);
      assertThat(input.gamepad(0).isConnected()).isFalse();

      when(pad.getAxisState(any())).thenThrow(mock(ControllerUnpluggedException.class));
      driver.poll(input);
      world.update(1);
      assertThat(input.gamepad(1).wasReleased(GamepadControl.SOUTH)).isTrue();
    }
    verify(manager).quitSDLGamepad();
  }

  private static byte[] read(String name) throws IOException {
    return Resources.toByteArray(Resources.getResource(name));
  }
}
