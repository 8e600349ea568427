# %% [markdown]
r"""
# 03 · Gradient descent

**You are on a hillside in thick fog, and can feel only the ground under your feet. How do you reach the bottom?**

That is how a computer meets the loss bowl of lesson 02. We could see the lowest point because we drew the loss everywhere, but a model with a hundred weights has far too many places to try. It has to feel its way down. By the end, in about 40 minutes, you will be able to

- read from a slope which way to move, and how far;
- write gradient descent, and make it stop at the right moment;
- recognise a learning rate that is too small or too large, and say why.
--- vi ---
# 03 · Hạ gradient

**Bạn đứng trên sườn đồi giữa sương mù dày đặc, chỉ cảm nhận được mặt đất ngay dưới chân. Làm sao xuống tới đáy?**

Máy tính cũng ở vào tình cảnh ấy khi tìm đáy cái bát của bài 02. Ta thấy được điểm thấp nhất là nhờ đã tính và vẽ mất mát cho mọi cặp trọng số, nhưng với mô hình có cả trăm trọng số thì không thể thử hết được. Máy phải dò đường mà xuống. Sau khoảng 40 phút, bạn sẽ biết cách

- nhìn độ dốc để biết nên đi hướng nào và đi bao xa;
- viết thuật toán hạ gradient (gradient descent) và cho nó dừng đúng lúc;
- nhận ra tốc độ học quá nhỏ hay quá lớn, và giải thích được vì sao.
"""

# %%
import numpy as np

import linreg_helpers as lh

# %% [markdown]
r"""
## 1. The slope says which way

Two weights at once can wait for the next lesson. Hold the intercept still and move only $w_1$, and the bowl becomes a single curve: a parabola. It has the same shape as the simplest parabola of all, so we will practise on that, where the arithmetic fits in your head.
--- vi ---
## 1. Độ dốc chỉ đường

Chuyện hai trọng số cùng thay đổi xin để sang bài sau. Nếu giữ nguyên hệ số chặn và chỉ thay đổi $w_1$, cái bát chỉ còn là một đường cong: một parabol. Nó có cùng hình dạng với parabol đơn giản nhất, nên ta sẽ tập trên parabol ấy cho dễ tính nhẩm.
"""

# %%
lh.plot_slice_of_bowl()

# %% [markdown]
r"""
So in this lesson $x$ plays the weight, the number that we may change, and $f(x) = x^2$ plays the loss. We know that the bottom is at $x = 0$. The computer does not, and that lets us watch how well it searches.

Stand at $x = -2$ and feel the ground: take a tiny step of length $h$ to the right, and divide the change in height by the length of the step.
--- vi ---
Vậy trong bài này, $x$ đóng vai trọng số, tức con số ta được phép thay đổi, còn $f(x) = x^2$ đóng vai mất mát. Ta biết đáy nằm ở $x = 0$. Máy tính thì không biết, và nhờ thế ta quan sát được nó tìm giỏi đến đâu.

Hãy đứng ở $x = -2$ và dò thử mặt đất: bước sang phải một đoạn $h$ rất ngắn, rồi lấy mức thay đổi độ cao chia cho độ dài bước.
"""

# %%
def f(x):
    return x**2


for h in [1, 0.1, 0.01, 0.001]:
    print(f"h = {h:<5}  «slope|độ dốc» {(f(-2 + h) - f(-2)) / h:.3f}")

# %% [markdown]
r"""
The smaller the step, the closer we come to $-4$. That limit is the **derivative** $f'(x)$: the slope of the tangent, the straight line that just touches the curve at $x$. To find it at every $x$ at once, multiply out the square, divide by $h$, and then let $h$ shrink to nothing:

$$\frac{(x + h)^2 - x^2}{h} = \frac{2xh + h^2}{h} = 2x + h \qquad\Longrightarrow\qquad f'(x) = 2x$$
--- vi ---
Bước càng ngắn thì kết quả càng gần $-4$. Giới hạn đó là **đạo hàm** (derivative) $f'(x)$: độ dốc của tiếp tuyến, tức đường thẳng tiếp xúc với đường cong tại $x$. Để có đạo hàm tại mọi $x$, ta khai triển bình phương, chia cho $h$, rồi cho $h$ tiến dần về không:

$$\frac{(x + h)^2 - x^2}{h} = \frac{2xh + h^2}{h} = 2x + h \qquad\Longrightarrow\qquad f'(x) = 2x$$
"""

# %%
def slope_of_f(x):
    return 2 * x


lh.plot_tangents()

# %% [markdown]
r"""
One number tells us two things.

- Its **sign** gives the direction. A negative slope falls to the right, so we should increase $x$. A positive slope falls to the left, so we should decrease $x$. Either way, we move **against** the sign.
- Its **size** says how steep the ground is. On a bowl, steep ground is far from the bottom, so we can afford a long step. Nearly flat ground means that we are close, and should tread carefully.

## 2. One step

Subtracting the slope from $x$ obeys both: it moves against the sign, and further where the slope is larger. The whole slope may be too much, though. From $-2$ it would carry us to $-2 - (-4) = 2$, just as high on the other side. So we scale it by a positive number $\eta$ (eta), the **learning rate**, which we choose ourselves:

$$x \leftarrow x - \eta\, f'(x)$$

Read the arrow as "becomes". With $\eta = 0.1$, the first step takes us from $-2$ to $-2 - 0.1 \times (-4) = -1.6$. Then we feel the slope at the new place, and step again. That is all there is to **gradient descent**. *Gradient* is the word for the slope when there are several weights.

### Exercise: two steps by hand

Start on the right this time, at $x = 3$, with a learning rate of `0.25`. Where is $x$ after two steps on $f(x) = x^2$?
--- vi ---
Chỉ một con số mà cho ta biết hai điều.

- **Dấu** của nó cho biết hướng đi. Độ dốc âm nghĩa là đất thấp dần về bên phải, nên ta tăng $x$. Độ dốc dương nghĩa là đất thấp dần về bên trái, nên ta giảm $x$. Trường hợp nào ta cũng đi **ngược** với dấu.
- **Độ lớn** của nó cho biết đất dốc đến đâu. Trong lòng bát, chỗ càng dốc thì càng xa đáy, nên ta cứ việc bước dài. Đất gần như phẳng nghĩa là sắp tới nơi, và ta nên bước ngắn lại.

## 2. Một bước đi

Lấy $x$ trừ đi độ dốc là làm được cả hai việc: đi ngược với dấu, và càng dốc thì đi càng xa. Nhưng trừ nguyên cả độ dốc thì có thể quá tay. Từ $-2$ ta sẽ nhảy sang $-2 - (-4) = 2$, ở sườn bên kia và vẫn cao như cũ. Vì thế ta nhân độ dốc với một số dương $\eta$ (eta) do ta tự chọn, gọi là **tốc độ học** (learning rate):

$$x \leftarrow x - \eta\, f'(x)$$

Mũi tên đọc là "trở thành". Với $\eta = 0.1$, bước đầu tiên đưa ta từ $-2$ đến $-2 - 0.1 \times (-4) = -1.6$. Sau đó ta dò độ dốc ở chỗ mới rồi bước tiếp. Thuật toán **hạ gradient** chỉ có vậy. *Gradient* là tên gọi của độ dốc khi có nhiều trọng số.

### Bài tập: tính tay hai bước

Lần này ta xuất phát từ bên phải, tại $x = 3$, với tốc độ học `0.25`. Sau hai bước trên $f(x) = x^2$ thì $x$ bằng bao nhiêu?
"""

# %%
after_two_steps = ...  # exercise

# %% [markdown]
r"""
### Exercise: the step

Write the step so that it works on any curve. In Python you can hand one function to another, by giving its name with no brackets: `step_downhill(slope_of_f, -2, 0.1)`. Inside, that function goes by the name `derivative`, and `derivative(x)` is the slope at `x`.
--- vi ---
### Bài tập: viết một bước

Hãy viết bước đi sao cho dùng được với mọi đường cong. Trong Python, ta có thể truyền một hàm vào hàm khác bằng cách viết tên của nó, không kèm dấu ngoặc: `step_downhill(slope_of_f, -2, 0.1)`. Ở bên trong, hàm được truyền vào mang tên `derivative`, và `derivative(x)` là độ dốc tại `x`.
"""

# %%
step_downhill = ...  # exercise

# %% [markdown]
r"""
## 3. Step after step

Now repeat. We count the rounds in **epochs**. With real data an epoch is one pass through all the rows, which is what it takes to find the slope once. So here, one epoch is one step.

This is the walk from $-2$, made by the course's own `descent_path`.
--- vi ---
## 3. Đi từng bước một

Giờ ta lặp lại. Mỗi vòng như vậy được tính là một **epoch**. Với dữ liệu thật, một epoch là một lượt đi qua tất cả các hàng, vừa đủ để tính độ dốc một lần. Vì thế ở đây một epoch chính là một bước.

Dưới đây là đường đi từ $-2$, do hàm `descent_path` có sẵn của khóa học tính ra.
"""

# %%
for epoch, x in enumerate(lh.descent_path(slope_of_f, start=-2, learning_rate=0.1, epochs=5)):
    print(f"epoch {epoch}:  x = {x:.3f}   «slope|độ dốc» {slope_of_f(x):.3f}   «loss|mất mát» {f(x):.3f}")

# %% [markdown]
r"""
The loss falls at every step. The steps also get shorter, although the learning rate never changes: the ground is flattening, so descent brakes by itself.

### Exercise: the whole walk

Write your own `descent_path`. Take `epochs` steps, and return a list of every position, the start included. With no epochs, the list holds just the start. You may call your `step_downhill`.
--- vi ---
Sau mỗi bước, mất mát đều giảm. Các bước cũng ngắn dần dù tốc độ học không hề đổi: mặt đất phẳng dần, nên thuật toán tự hãm lại.

### Bài tập: cả đường đi

Hãy tự viết hàm `descent_path`. Đi `epochs` bước, rồi trả về danh sách tất cả các vị trí, kể cả điểm xuất phát. Nếu không có epoch nào, danh sách chỉ gồm điểm xuất phát. Bạn có thể gọi hàm `step_downhill` của mình.
"""

# %%
descent_path = ...  # exercise

# %% [markdown]
r"""
## 4. How long a step?

The explorer below runs **your** `step_downhill`, if you have written it. It shows one walk three times: on the curve, as a position at each epoch, and as a loss at each epoch.

**Predict first.** If a rate of `0.1` is good, is `0.9` nine times as good?

Then try these. You can click the number beside a slider and type a value.

1. Set the epochs to 0 and press play. Then move the start to the right of the bottom. Does the same rule still work?
2. With 30 epochs, try the rates `0.002`, `0.1` and `0.9`. Watch the middle panel.
3. Find the rate that reaches the bottom in one step, and the rate at which the loss neither falls nor rises. What happens just above that one? Tick *Show the largest stable rate* to check.
--- vi ---
## 4. Bước dài bao nhiêu là vừa?

Bảng tương tác dưới đây chạy hàm `step_downhill` **của bạn**, nếu bạn đã viết xong. Nó vẽ cùng một đường đi theo ba cách: trên đường cong, vị trí qua từng epoch, và mất mát qua từng epoch.

**Hãy đoán trước.** Nếu tốc độ học `0.1` là tốt, thì `0.9` có tốt gấp chín lần không?

Sau đó hãy thử các việc sau. Bạn có thể bấm vào con số cạnh thanh trượt để gõ giá trị.

1. Đưa số epoch về 0 rồi bấm nút ▶. Tiếp theo, dời điểm xuất phát sang bên phải của đáy. Quy tắc cũ còn dùng được không?
2. Với 30 epoch, thử các tốc độ học `0.002`, `0.1` và `0.9`. Hãy để ý hình ở giữa.
3. Tìm tốc độ học đưa ta xuống đáy chỉ sau một bước, và tốc độ học khiến mất mát không giảm cũng không tăng. Tăng thêm chút nữa thì sao? Hãy đánh dấu ô *Hiện tốc độ học ổn định lớn nhất* để kiểm tra.
"""

# %%
lh.explore_descent(step_downhill=step_downhill)

# %% [markdown]
r"""
From the right the slope is positive, so the same subtraction moves $x$ to the left. It works from either side.

The rate matters much more. At `0.002` the walk crawls. At `0.1` it slides to the bottom: it **converges**. At `0.9` each step **overshoots** the bottom and lands on the opposite wall, and it arrives no sooner than at `0.1`. At `0.5` one step is enough, at `1` it bounces for ever, and above that every landing is higher than the last: it **diverges**.

## 5. One number explains it all

Put the slope $f'(x) = 2x$ into the step, and take out the common factor $x$:

$$x \leftarrow x - \eta \cdot 2x = (1 - 2\eta)\, x$$

**Each step multiplies $x$ by the same number, $1 - 2\eta$.** After $k$ steps, the start has been multiplied by $(1 - 2\eta)^k$. Here are the factor and the first few positions for each kind of rate.
--- vi ---
Ở bên phải, độ dốc dương, nên cũng phép trừ ấy giờ lại đẩy $x$ sang trái. Xuất phát từ phía nào cũng được.

Tốc độ học mới là điều quan trọng. Với `0.002`, ta bò rất chậm. Với `0.1`, ta trượt êm xuống đáy: thuật toán **hội tụ** (converge). Với `0.9`, bước nào cũng **vượt đà** (overshoot) qua đáy sang vách đối diện, và ta chẳng đến sớm hơn so với `0.1`. Với `0.5` chỉ một bước là đủ, với `1` ta nảy qua nảy lại mãi, còn lớn hơn nữa thì lần sau rơi vào chỗ cao hơn lần trước: thuật toán **phân kỳ** (diverge).

## 5. Một con số giải thích tất cả

Thay độ dốc $f'(x) = 2x$ vào công thức của bước đi, rồi đặt $x$ làm thừa số chung:

$$x \leftarrow x - \eta \cdot 2x = (1 - 2\eta)\, x$$

**Bước nào cũng nhân $x$ với cùng một số, là $1 - 2\eta$.** Sau $k$ bước, điểm xuất phát đã được nhân với $(1 - 2\eta)^k$. Dưới đây là thừa số ấy cùng vài vị trí đầu tiên, ứng với từng kiểu tốc độ học.
"""

# %%
for rate in [0.002, 0.1, 0.5, 0.9, 1, 1.1]:
    positions = np.round(lh.descent_path(slope_of_f, -2.0, rate, 4), 2).tolist()
    print(f"η = {rate:<5}  «factor|thừa số» {1 - 2 * rate:6.3f}   x: {positions}")

# %% [markdown]
r"""
| Learning rate | The factor $1 - 2\eta$ | What $x$ does |
|:--|:--|:--|
| below 0.5 | between 0 and 1 | shrinks, and stays on its own side |
| exactly 0.5 | 0 | lands on the bottom at once |
| between 0.5 and 1 | between −1 and 0 | changes side at every step, but shrinks |
| exactly 1 | −1 | changes side for ever, and never shrinks |
| above 1 | below −1 | changes side and grows |

Now the tie is no mystery. The rates 0.1 and 0.9 have the factors 0.8 and −0.8, so they close the distance equally fast.

Do not memorise 0.5 and 1, though. They came from the 2 in the slope $2x$, so they belong to this bowl alone. **The shape of the bowl decides which rates work**, an idea that we will meet in lesson after lesson.

### Exercise: a steeper bowl

The curve $f(x) = 4x^2$ has the slope $8x$. Which learning rate lands on its bottom in one step?
--- vi ---
| Tốc độ học | Thừa số $1 - 2\eta$ | Diễn biến của $x$ |
|:--|:--|:--|
| dưới 0.5 | giữa 0 và 1 | tiến dần về đáy, không đổi phía |
| đúng 0.5 | 0 | rơi ngay vào đáy |
| giữa 0.5 và 1 | giữa −1 và 0 | bước nào cũng đổi phía, nhưng gần đáy dần |
| đúng 1 | −1 | đổi phía mãi mà không gần đáy hơn |
| trên 1 | nhỏ hơn −1 | đổi phía và ngày càng xa đáy |

Giờ ta đã hiểu vì sao lúc nãy bước dài hơn mà không đến sớm hơn. Hai tốc độ học 0.1 và 0.9 có thừa số là 0.8 và −0.8, nên chúng rút ngắn khoảng cách nhanh như nhau.

Tuy vậy, đừng học thuộc hai số 0.5 và 1. Chúng sinh ra từ số 2 trong độ dốc $2x$, nên chỉ đúng với riêng cái bát này. **Hình dạng cái bát quyết định tốc độ học nào dùng được**, và ta sẽ còn gặp lại ý này trong nhiều bài nữa.

### Bài tập: một cái bát dốc hơn

Đường cong $f(x) = 4x^2$ có độ dốc là $8x$. Tốc độ học nào đưa ta xuống đúng đáy của nó chỉ sau một bước?
"""

# %%
rate_that_lands = ...  # exercise

# %% [markdown]
r"""
## 6. Reading a loss curve

With many weights, you cannot draw the bowl or watch a point roll down it. You can always draw the loss at each epoch, and this **loss curve** is the first thing to look at in any training run.
--- vi ---
## 6. Đọc đường cong mất mát

Khi có nhiều trọng số, bạn không thể vẽ cái bát hay nhìn một điểm lăn xuống đáy. Nhưng lúc nào bạn cũng vẽ được mất mát qua từng epoch, và **đường cong mất mát** (loss curve) này là thứ cần xem đầu tiên mỗi khi huấn luyện.
"""

# %%
lh.plot_four_rates()

# %% [markdown]
r"""
Read the top row from left to right.

- **Still sinking gently at the end:** it has not finished. Try a larger rate, or more epochs. If a larger rate makes it worse, you were overshooting already.
- **A quick drop, then level**, as in both middle panels: it has converged, and more epochs will gain very little.
- **Climbing:** stop the run. If the code is right, the rate is too large, so try a tenth of it.

The bottom row shows the same losses on a **log scale**, where equal distances stand for equal factors, not equal amounts. A loss that is multiplied by the same number at every step becomes a straight line, and small values stay visible: the two middle runs, which seem to end alike above, are far apart below. From now on we will usually draw losses this way.

### Exercise: what went wrong?

A friend runs their own descent on $x^2$. The loss climbs, so they print the positions: `2.0`, `2.4`, `2.88`, `3.456`. What is the cause?

- **a.** The learning rate is too large.
- **b.** The learning rate is too small.
- **c.** The step adds the slope instead of subtracting it.
- **d.** There are too few epochs.
--- vi ---
Hãy đọc hàng trên từ trái sang phải.

- **Đến cuối vẫn còn giảm chầm chậm:** thuật toán chưa chạy xong. Hãy thử tăng tốc độ học hoặc thêm epoch. Nếu tăng tốc độ học mà kết quả tệ hơn, tức là bạn đã vượt đà từ trước.
- **Giảm nhanh rồi nằm ngang**, như hai hình ở giữa: thuật toán đã hội tụ, chạy thêm cũng chẳng được bao nhiêu.
- **Đi lên:** hãy dừng lại. Nếu mã không sai thì tốc độ học đang quá lớn, bạn thử giảm nó đi mười lần.

Hàng dưới vẽ lại chính các giá trị ấy trên **thang log** (log scale). Trên thang này, cứ lên một vạch thì giá trị được nhân với cùng một số, chứ không phải cộng thêm cùng một lượng. Vì thế, nếu mất mát giảm hay tăng theo cấp số nhân thì đồ thị là một đường thẳng. Các giá trị nhỏ cũng hiện rõ: hai lần chạy ở giữa tưởng như kết thúc giống nhau ở hàng trên, nhưng ở hàng dưới lại cách nhau rất xa. Từ nay ta sẽ thường vẽ mất mát theo cách này.

### Bài tập: sai ở đâu?

Một người bạn tự viết thuật toán hạ gradient cho $x^2$. Thấy mất mát cứ tăng, bạn ấy in các vị trí ra xem: `2.0`, `2.4`, `2.88`, `3.456`. Nguyên nhân là gì?

- **a.** Tốc độ học quá lớn.
- **b.** Tốc độ học quá nhỏ.
- **c.** Ở mỗi bước, bạn ấy cộng độ dốc thay vì trừ.
- **d.** Số epoch quá ít.
"""

# %%
why_the_loss_grows = ...  # exercise

# %% [markdown]
r"""
## 7. When to stop

Multiplying by 0.8 again and again brings $x$ ever closer to zero, but never all the way. So we cannot wait for a slope of exactly zero. We stop when the ground is *flat enough*: when the slope is within a small **tolerance** of zero. We also set a limit on the epochs, or a descent that bounces would never end.
--- vi ---
## 7. Khi nào thì dừng

Cứ nhân mãi với 0.8 thì $x$ ngày càng sát đáy, nhưng chẳng bao giờ chạm hẳn tới đáy. Vậy ta không thể chờ đến lúc độ dốc đúng bằng không. Ta dừng khi mặt đất đã *đủ phẳng*: độ dốc, dù âm hay dương, có độ lớn không vượt quá một ngưỡng nhỏ gọi là **dung sai** (tolerance). Ta cũng đặt giới hạn cho số epoch, nếu không thì một lần chạy cứ nảy qua nảy lại sẽ không bao giờ kết thúc.
"""

# %%
for rate in [0.01, 0.1, 0.4, 1]:
    x, steps = lh.descend_until_flat(slope_of_f, -2, rate, tolerance=0.001, epochs=1000)
    print(f"η = {rate:<4}  «steps|số bước» {steps:4}   x = {x:.4f}")

# %% [markdown]
r"""
Three runs all but reach the bottom, in 411, 38 and 6 steps. The last used up all 1000 epochs and is back where it began. **Stopping is not the same as arriving**, so always check which of the two tests ended a run.

### Exercise: repair the stopping rule

This version works from $x = 2$ with a rate of `0.1`. From $x = -2$ it reports that it has finished without taking a single step. Find the fault and repair it. If the start is flat enough already, zero steps is the right answer.
--- vi ---
Ba lần chạy đầu đều đến sát đáy, sau 411, 38 và 6 bước. Lần cuối dùng hết cả 1000 epoch mà vẫn ở đúng nơi xuất phát. **Dừng lại chưa chắc là đã tới nơi**, nên bạn hãy luôn xem điều kiện nào trong hai điều kiện đã làm thuật toán dừng.

### Bài tập: sửa điều kiện dừng

Hàm dưới đây chạy đúng khi xuất phát từ $x = 2$ với tốc độ học `0.1`. Nhưng từ $x = -2$, nó báo đã xong trong khi chưa đi bước nào. Hãy tìm lỗi và sửa lại. Nếu điểm xuất phát vốn đã đủ phẳng thì không đi bước nào mới là đúng.
"""

# %%
descend_until_flat = ...  # exercise

# %% [markdown]
r"""
## 8. Two valleys

Is flat ground always the lowest ground? Here is a curve that is not a bowl:

$$f(x) = \tfrac14 x^4 - x^2 + \tfrac12 x + 2 \qquad\qquad f'(x) = x^3 - 2x + \tfrac12$$

**Predict first.** The walk starts on the right, and the deeper valley is on the left. Will enough epochs get it there?

1. Drag the start slowly to the left. Where does the ending change?
2. Put the start back at `2.4` and raise the rate to `0.3`. Then try `0.6`.
--- vi ---
## 8. Hai thung lũng

Có phải chỗ đất phẳng nào cũng là chỗ thấp nhất không? Đây là một đường cong không có dạng cái bát:

$$f(x) = \tfrac14 x^4 - x^2 + \tfrac12 x + 2 \qquad\qquad f'(x) = x^3 - 2x + \tfrac12$$

**Hãy đoán trước.** Ta xuất phát ở bên phải, còn thung lũng sâu hơn nằm bên trái. Nếu chạy đủ nhiều epoch, ta có sang được đó không?

1. Kéo điểm xuất phát sang trái thật chậm. Đến đâu thì điểm dừng thay đổi?
2. Đưa điểm xuất phát về lại `2.4` và tăng tốc độ học lên `0.3`. Sau đó thử `0.6`.
"""

# %%
lh.explore_two_valleys(step_downhill=step_downhill)

# %% [markdown]
r"""
With small steps, descent ends in whichever valley it starts above, and the hilltop between `0.2` and `0.3` is the border. The right-hand valley is a **local minimum**: lower than everything near it, but higher than the **global minimum** on the left. Its slope is zero, so more epochs change nothing, and its loss curve looks perfectly healthy.

At a rate of `0.3` the first step happens to clear the hill. That is luck, not a method: at `0.6` the first step flies over both valleys, and the walk diverges.

This is a real worry for some models, but not for ours. The loss of linear regression is one bowl with no second valley, and the next lesson shows why.

## Recap

- The slope's sign says which way is uphill, and its size says how steep it is.
- Gradient descent repeats $x \leftarrow x - \eta\, f'(x)$, once per epoch.
- On $x^2$ each step multiplies $x$ by $1 - 2\eta$. A small rate crawls, a larger one overshoots, and one above 1 diverges.
- Stop when the slope is near zero or the epochs run out, and look at the loss curve.
- Descent feels only the ground nearby. On a bowl, that is enough.
--- vi ---
Khi bước ngắn, xuất phát trên sườn thung lũng nào thì ta dừng ở thung lũng đó, và ranh giới là đỉnh đồi nằm giữa `0.2` và `0.3`. Thung lũng bên phải là một **cực tiểu địa phương** (local minimum): thấp hơn mọi điểm xung quanh, nhưng vẫn cao hơn **cực tiểu toàn cục** (global minimum) ở bên trái. Độ dốc ở đó bằng không nên thêm epoch cũng vô ích, còn đường cong mất mát thì trông hoàn toàn bình thường.

Với tốc độ học `0.3`, bước đầu tiên tình cờ vượt qua được ngọn đồi. Đó là may mắn chứ không phải phương pháp: với `0.6`, bước đầu tiên bay qua cả hai thung lũng, và thuật toán phân kỳ.

Với một số mô hình, cực tiểu địa phương thực sự đáng lo, nhưng với mô hình của ta thì không. Hàm mất mát của hồi quy tuyến tính là một cái bát duy nhất, không có thung lũng thứ hai, và bài sau sẽ cho thấy vì sao.

## Tóm tắt

- Dấu của độ dốc cho biết hướng nào là lên dốc, còn độ lớn cho biết dốc đến mức nào.
- Hạ gradient là lặp lại $x \leftarrow x - \eta\, f'(x)$, mỗi epoch một lần.
- Trên $x^2$, mỗi bước nhân $x$ với $1 - 2\eta$. Tốc độ học nhỏ thì bò chậm, lớn hơn thì vượt đà, còn trên 1 thì phân kỳ.
- Hãy dừng khi độ dốc gần bằng không hoặc khi hết số epoch, và nhớ xem đường cong mất mát.
- Thuật toán chỉ cảm nhận được mặt đất ngay quanh mình. Trong lòng một cái bát, thế là đủ.
"""

# %%
lh.progress(3)

# %% [markdown]
r"""
You can walk down a curve. Now back to the houses, where two weights must move at once. Next: [04 · Training a model](04_training.ipynb).
--- vi ---
Bạn đã biết cách đi xuống một đường cong. Giờ ta quay lại với các căn nhà, nơi hai trọng số phải cùng bước một lúc. Bài tiếp theo: [04 · Huấn luyện mô hình](04_training.ipynb).
"""
