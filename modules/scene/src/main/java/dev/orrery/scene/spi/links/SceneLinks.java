package dev.orrery.scene.spi.links;

import com.google.inject.Inject;
import dev.orrery.scene.internal.building.OriginLinks;
import dev.orrery.scene.internal.building.SceneContext;
import dev.orrery.scene.spi.json.Problems;
import dev.orrery.scene.spi.state.Link;
import dev.orrery.world.GameObject;
import dev.orrery.world.WorldScoped;
import java.util.List;
import java.util.function.LongFunction;

/** Reads and sets where the objects of one world came from. Injectable in the world's scope. */
@WorldScoped
public final class SceneLinks {
  private final OriginLinks origins;

  @Inject
  SceneLinks(SceneContext context) {
    origins = new OriginLinks(context);
  }

  /**
   * Returns the links of those of some {@code GameObject}s that have one. They need not be alive
   * any more.
   */
  public List<Link> of(List<?> objects) {
    return origins.of(objects);
  }

  /**
   * Gives links to objects that are about to be loaded. A prefab that is gone or has changed is a
   * warning, and a link that makes no sense an {@link IllegalArgumentException}.
   */
  public void attach(List<Link> links, LongFunction<GameObject> objects, Problems problems) {
    origins.attach(links, objects, problems);
  }
}
