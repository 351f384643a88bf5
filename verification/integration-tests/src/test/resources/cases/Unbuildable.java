import dev.loopsmith.*;
import java.util.concurrent.*;

/** Calls whose types TeaVM lacks. */
public class Unbuildable {
  public static void main(String[] args) {
    Loop loop = World.fixed().build();
    loop.completion();
    loop.start(Thread::new);
    loop.start(new ScheduledThreadPoolExecutor(1));
  }
}
