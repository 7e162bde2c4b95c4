package dev.orrery.draw.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.verifyNoMoreInteractions;

import com.google.inject.Guice;
import com.google.inject.Module;
import dev.orrery.managers.ComponentBinder;
import dev.orrery.world.AssetPath;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.RunMode;
import dev.orrery.world.World;
import dev.orrery.world.WorldFactory;
import org.junit.jupiter.api.Test;

class EditBinderTest {
  interface Loud {
    float range();
  }

  static final class Siren extends Component implements Loud {
    float range = 3;

    @Override
    public float range() {
      return range;
    }
  }

  static final class RangeGizmo implements Gizmo<Loud> {
    @Override
    public void describe(Loud loud, GizmoCanvas canvas) {
      canvas.circle(0, 0, loud.range());
    }
  }

  static class FirstPlacer implements AssetPlacer {
    @Override
    public void place(AssetPath asset, GameObject object) {
      object.setName(asset.path());
    }
  }

  static final class SecondPlacer extends FirstPlacer {}

  @Test
  void aGizmoThatIsBoundTwiceDescribesEachEnabledComponentOnce() {
    Module gizmo = binder -> EditBinder.on(binder).gizmo(Loud.class, RangeGizmo.class);
    try (World world =
        worldOf(
            binder -> ComponentBinder.on(binder).noUpdate(Siren.class),
            gizmo,
            binder -> gizmo.configure(binder))) {
      GameObject tower = world.createObject("tower");
      tower.add(Siren.class).range = 7;
      tower.add(Siren.class).setEnabled(false);
      GizmoCanvas canvas = mock(GizmoCanvas.class);

      world.resource(EditSupport.class).describe(tower, component -> canvas);

      verify(canvas).circle(0, 0, 7);
      verifyNoMoreInteractions(canvas);
    }
  }

  @Test
  void theLongestExtensionWinsAndThenTheLastPlacer() {
    try (World world =
        worldOf(
            binder -> EditBinder.on(binder).placer(FirstPlacer.class, "png", ".Map.json"),
            binder -> EditBinder.on(binder).placer(SecondPlacer.class, "png", "json"))) {
      EditSupport support = world.resource(EditSupport.class);
      assertThat(support.findPlacer(new AssetPath("a.PNG"))).isInstanceOf(SecondPlacer.class);
      assertThat(support.findPlacer(new AssetPath("a.map.json")))
          .isExactlyInstanceOf(FirstPlacer.class);
      assertThat(support.findPlacer(new AssetPath("apng"))).isNull();
    }
  }

  @Test
  void aGizmoForWhatIsNoComponentIsRefused() {
    class Bell implements Loud {
      @Override
      public float range() {
        return 1;
      }
    }
    assertThatThrownBy(
            () -> worldOf(binder -> EditBinder.on(binder).gizmo(Bell.class, RangeGizmo.class)))
        .hasMessageContaining("since it is no component");
  }

  private static World worldOf(Module... modules) {
    return Guice.createInjector(modules)
        .getInstance(WorldFactory.class)
        .builder(RunMode.EDITOR)
        .create();
  }
}
