package dev.orrery.manual;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.inject.Guice;
import com.google.inject.Inject;
import dev.orrery.managers.ComponentBinder;
import dev.orrery.scene.Scenes;
import dev.orrery.snapshot.SavedGames;
import dev.orrery.snapshot.Snapshots;
import dev.orrery.spatial.SpatialIndex;
import dev.orrery.world.WorldBinder;
import dev.orrery.world.WorldModule;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A game injects a library's service, and forgets to install that library's Guice module. */
class ForgottenModuleTest {
  static final class NeedsScenes extends WorldModule {
    @Inject
    NeedsScenes(Scenes unused) {}
  }

  static final class NeedsSnapshots extends WorldModule {
    @Inject
    NeedsSnapshots(Snapshots unused) {}
  }

  static final class NeedsSavedGames extends WorldModule {
    @Inject
    NeedsSavedGames(SavedGames unused) {}
  }

  static final class NeedsSpatialIndex extends WorldModule {
    @Inject
    NeedsSpatialIndex(SpatialIndex unused) {}
  }

  @ParameterizedTest
  @ValueSource(
      classes = {
        NeedsScenes.class,
        NeedsSnapshots.class,
        NeedsSavedGames.class,
        NeedsSpatialIndex.class
      })
  void theErrorNamesTheServiceAndSaysToInstallItsModule(Class<?> user) {
    String service = user.getSimpleName().replace("Needs", "");

    assertThatThrownBy(
            () ->
                Guice.createInjector(
                    binder -> {
                      ComponentBinder.on(binder);
                      WorldBinder.on(binder).module(user);
                    }))
        .hasMessageContainingAll(service + " is injected by", "Install the Guice module")
        .hasMessageNotContaining("No implementation");
  }
}
