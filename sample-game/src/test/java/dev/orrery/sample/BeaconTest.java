package dev.orrery.sample;

import static org.assertj.core.api.Assertions.assertThat;

import dev.orrery.draw.DrawModule;
import dev.orrery.sample.beacon.Announcement;
import dev.orrery.sample.beacon.Beacon;
import dev.orrery.sample.beacon.BeaconModule;
import dev.orrery.sample.beacon.Label;
import dev.orrery.testkit.MessageRecorder;
import dev.orrery.testkit.TestWorld;
import dev.orrery.testkit.WorldExtension;
import dev.orrery.world.RunMode;
import dev.orrery.world.World;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class BeaconTest {
  @RegisterExtension
  static final WorldExtension WORLDS = WorldExtension.of(new BeaconModule(), new DrawModule());

  private Beacon beacon;
  private Label label;
  private MessageRecorder heard;

  @BeforeEach
  void build(TestWorld game) {
    beacon = game.spawn(Beacon.class);
    beacon.texts = List.of("one", "two");
    beacon.seconds = 2;
    label = beacon.owner().createChild("sign").add(Label.class);
    heard = label.owner().add(MessageRecorder.class);
  }

  @Test
  void sendsItsTextsToItsChildrenInTurn(TestWorld game) {
    game.stepFor(6.2);

    assertThat(heard.messages(Announcement.class))
        .extracting(Announcement::text)
        .containsExactly("one", "two", "one");
    assertThat(label.text).isEqualTo("one");
  }

  @Test
  void keepsOneTimerThroughAVisitToTheEditor(TestWorld game, World world) {
    game.stepFor(1);
    world.setRunMode(RunMode.EDITOR);
    game.stepFor(5);
    world.setRunMode(RunMode.SIMULATION);
    game.stepFor(3.5);

    assertThat(heard.messages()).containsExactly(new Announcement("one"));
  }
}
