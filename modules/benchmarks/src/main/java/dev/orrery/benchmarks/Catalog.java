package dev.orrery.benchmarks;

import dev.orrery.benchmarks.addremove.AddRemoveWorkloads;
import dev.orrery.benchmarks.async.AsyncWorkload;
import dev.orrery.benchmarks.creation.CreationWorkload;
import dev.orrery.benchmarks.game.GameWorkload;
import dev.orrery.benchmarks.gameplay.GameplayWorkloads;
import dev.orrery.benchmarks.lookup.LookupWorkload;
import dev.orrery.benchmarks.mixed.MixedWorkload;
import dev.orrery.benchmarks.move.MoveWorkload;
import dev.orrery.benchmarks.neighbours.NeighboursWorkload;
import dev.orrery.benchmarks.physics.PhysicsWorkload;
import dev.orrery.benchmarks.rollback.RollbackWorkload;
import dev.orrery.benchmarks.simple.SimpleWorkloads;
import dev.orrery.benchmarks.spatial.SpatialWorkload;
import dev.orrery.benchmarks.spawn.SpawnWorkloads;
import dev.orrery.benchmarks.timers.TimersWorkload;
import dev.orrery.benchmarks.transforms.TransformsWorkload;
import dev.orrery.benchmarks.workload.Workload;
import java.util.List;

/** Every workload, in the order of the reports. */
public final class Catalog {
  private Catalog() {}

  public static List<Workload> all() {
    Workload spawn = SpawnWorkloads.spawn();
    Workload addRemove = AddRemoveWorkloads.addRemove();
    return List.of(
        SimpleWorkloads.fresh(),
        SimpleWorkloads.churned(),
        GameplayWorkloads.ownTransform(),
        GameplayWorkloads.sibling(),
        GameplayWorkloads.send(),
        GameplayWorkloads.respawn(),
        MoveWorkload.create(),
        MixedWorkload.create(),
        spawn,
        SpawnWorkloads.batch(spawn),
        SpawnWorkloads.withCallbacks(),
        addRemove,
        AddRemoveWorkloads.batch(addRemove),
        LookupWorkload.create(),
        TransformsWorkload.create(),
        AsyncWorkload.create(),
        TimersWorkload.create(),
        RollbackWorkload.create(),
        RollbackWorkload.ofClasses(),
        RollbackWorkload.ofClassesWithChurn(),
        RollbackWorkload.checksum(),
        RollbackWorkload.transfer(),
        SpatialWorkload.create(),
        PhysicsWorkload.create(),
        NeighboursWorkload.create(),
        GameWorkload.create(),
        CreationWorkload.create());
  }

  /** Returns the named workloads, or all if none is named. */
  public static List<Workload> select(List<String> names) {
    List<Workload> all = all();
    List<String> known = all.stream().map(Workload::name).toList();
    for (String name : names) {
      if (!known.contains(name)) {
        throw new IllegalArgumentException(
            "There is no workload \"%s\". Choose from %s.".formatted(name, known));
      }
    }
    return all.stream().filter(w -> names.isEmpty() || names.contains(w.name())).toList();
  }

  public static Workload find(String name) {
    return select(List.of(name)).get(0);
  }
}
