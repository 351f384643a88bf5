package dev.loopsmith.nativewait;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LinuxThreadTest {
  private static final long USUAL_SLACK = 50_000;
  private static final long DEFAULT_SLICE = 3_000_000;
  private static final long LONG_WAIT = 13_000_000;

  private final ModelKernel kernel = new ModelKernel();
  private final List<String> refusals = new ArrayList<>();
  private final LinuxTimer timer =
      new LinuxTimer(new LinuxThread(kernel, refusal -> refusals.add(refusal.getMessage())));

  private static final class ModelKernel implements LinuxThread.Kernel {
    long slack = USUAL_SLACK;
    long slice = DEFAULT_SLICE;
    String refused = "";

    @Override
    public long threadId() {
      return 7;
    }

    @Override
    public long slack() {
      return slack;
    }

    @Override
    public void setSlack(long nanos) {
      slack = nanos;
    }

    @Override
    public long slice(long thread) {
      enter("sched_getattr");
      return slice;
    }

    @Override
    public void setSlice(long thread, long nanos) {
      enter("sched_setattr");
      slice = nanos == 0 ? DEFAULT_SLICE : nanos;
    }

    private void enter(String call) {
      if (call.equals(refused)) {
        throw new UnsupportedOperationException(call);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(longs = {DEFAULT_SLICE, 5_000_000})
  void bothAreSetAndPutBack(long usualSlice) {
    kernel.slice = usualSlice;
    assertSettingsWhileWaiting(100_000, usualSlice);
    assertThat(refusals).isEmpty();
  }

  @Test
  void aKernelWithNoSlicesStillGetsTheSlack() {
    kernel.slice = 0;
    assertSettingsWhileWaiting(0, 0);
    assertThat(refusals).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"sched_getattr", "sched_setattr"})
  void aRefusedSliceIsSaidOnceAndLeavesTheSlackSet(String call) {
    kernel.refused = call;
    assertSettingsWhileWaiting(DEFAULT_SLICE, DEFAULT_SLICE);
    assertThat(refusals).containsExactly(call);
  }

  private void assertSettingsWhileWaiting(long slice, long sliceAfter) {
    timer.beginWait(LONG_WAIT);
    timer.beginWait(LONG_WAIT);
    assertThat(List.of(kernel.slack, kernel.slice)).containsExactly(1L, slice);
    timer.close();
    assertThat(List.of(kernel.slack, kernel.slice)).containsExactly(USUAL_SLACK, sliceAfter);
  }
}
