package dev.orrery.draw.profiler;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.inject.Guice;
import dev.orrery.draw.DrawList;
import dev.orrery.draw.java2d.Java2dRenderer;
import dev.orrery.managers.ComponentBinder;
import dev.orrery.managers.Updatable;
import dev.orrery.managers.UpdateType;
import dev.orrery.world.Component;
import dev.orrery.world.RunMode;
import dev.orrery.world.World;
import dev.orrery.world.WorldFactory;
import java.awt.image.BufferedImage;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ProfilerOverlayTest {
  static final class Mote extends Component implements Updatable {
    @Override
    public void update(float dt) {}
  }

  private final World world =
      Guice.createInjector(
              new ProfilerOverlayModule(),
              new ProfilerOverlayModule(),
              binder -> ComponentBinder.on(binder).simple(Mote.class, UpdateType.WHEN_SIMULATING))
          .getInstance(WorldFactory.class)
          .create(RunMode.SIMULATION);
  private final ProfilerOverlay overlay = world.module(ProfilerOverlay.class);

  @Test
  void itDrawsOnlyWhileVisible() {
    assertThat(litPixelsOfAFrame()).isZero();
    overlay.setVisible(true);
    assertThat(litPixelsOfAFrame()).isPositive();
    overlay.setVisible(false);
    assertThat(litPixelsOfAFrame()).isZero();
  }

  @Test
  void hidingPutsTheProfilerBackAsItWas() {
    for (boolean before : new boolean[] {false, true}) {
      world.profiler().setEnabled(before);
      overlay.setVisible(true);
      overlay.setVisible(true);
      assertThat(world.profiler().isEnabled()).isTrue();
      overlay.setVisible(false);
      assertThat(world.profiler().isEnabled()).isEqualTo(before);
    }
  }

  @Test
  void theTableHasTheFunctionsThatRanSinceItsLastRefreshSlowestFirst() {
    ProfileTable table = new ProfileTable();
    IntStream.range(0, 37).forEach(i -> world.createObject("").add(Mote.class));
    world.profiler().setEnabled(true);
    world.update(1);
    table.refresh(world.profiler().timings());
    assertThat(table.rows()).anyMatch(row -> row.text().matches("Mote.update +\\d+\\.\\d{3} +37"));
    assertThat(table.rows()).extracting(row -> -row.share()).isSorted();

    world.setPaused(true);
    world.update(1);
    table.refresh(world.profiler().timings());
    assertThat(table.rows()).isNotEmpty().noneMatch(row -> row.text().startsWith("Mote"));
  }

  private long litPixelsOfAFrame() {
    world.update(1 / 60f);
    world.present(1 / 60f, 1);
    BufferedImage image = new Java2dRenderer().toImage(world.resource(DrawList.class), 320, 180);
    return IntStream.of(image.getRGB(0, 0, 320, 180, null, 0, 320))
        .filter(rgb -> (rgb & 0xffffff) != 0)
        .count();
  }
}
