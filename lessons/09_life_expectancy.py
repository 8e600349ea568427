# %% [markdown]
r"""
# 09 · Project: life expectancy

**From a country's figures on health, money and schooling, can we tell how long its people live, even for a country that the model has never seen?**

So far the data came clean. This table is real: it has gaps, errors and a trap. You will take it all the way to an honest score, in eight checked steps and a final challenge. Allow about an hour; the end of section 4 is a good place for a break. By the end you will be able to

- audit a table, fill its gaps and split it without fooling yourself;
- train a model in PyTorch, and confirm that it does just what your own formulas do;
- shrink a model with principal component analysis, and say what its weights do and do not mean.
--- vi ---
# 09 · Dự án: tuổi thọ

**Từ số liệu y tế, kinh tế và giáo dục của một quốc gia, ta có đoán được người dân ở đó sống bao lâu không, kể cả khi mô hình chưa từng gặp quốc gia ấy?**

Cho đến giờ, dữ liệu của ta đều sạch sẽ. Bảng lần này là dữ liệu thật: có chỗ khuyết, có lỗi, và có cả một cái bẫy. Bạn sẽ đi từ bảng thô đến một điểm số đáng tin, qua tám bài tập có kiểm tra và một thử thách cuối cùng. Hãy dành khoảng một giờ; hết mục 4 bạn có thể nghỉ giải lao. Học xong, bạn sẽ biết cách

- rà soát một bảng dữ liệu, điền chỗ khuyết và chia tập dữ liệu mà không tự đánh lừa mình;
- huấn luyện mô hình bằng PyTorch, và xác nhận rằng nó làm đúng những gì công thức của bạn làm;
- thu gọn mô hình bằng phân tích thành phần chính, và nói rõ các trọng số cho biết điều gì, không cho biết điều gì.
"""

# %%
import time

import numpy as np
import pandas as pd

import linreg_helpers as lh

# %% [markdown]
r"""
## 1. Meet the table

Each row is **one country in one year**, not a person. The target is `life_expectancy`: how long a baby born there would live on average, if that year's death rates never changed.

Our table joins two sources. The indicators come from the World Health Organization and the United Nations, by way of Kaggle's "Life Expectancy (WHO)" file. That file's own life expectancies are damaged, so ours come from Gapminder. If you have Kaggle's file, put its path, in quotes, between the brackets below. Everything will run, though your numbers will differ from those in the text.
--- vi ---
## 1. Làm quen với bảng dữ liệu

Mỗi hàng là **một quốc gia trong một năm**, không phải một con người. Mục tiêu là `life_expectancy`, tức tuổi thọ trung bình: số năm sống trung bình của một em bé sinh ra ở đó, nếu tỉ lệ tử vong của năm ấy giữ nguyên mãi.

Bảng này được ghép từ hai nguồn. Các chỉ số là của Tổ chức Y tế Thế giới và Liên Hợp Quốc, lấy qua tệp "Life Expectancy (WHO)" trên Kaggle. Cột tuổi thọ trong tệp đó bị hỏng, nên ta lấy tuổi thọ từ Gapminder. Nếu có tệp của Kaggle, bạn hãy viết đường dẫn trong dấu nháy rồi đặt vào giữa cặp ngoặc bên dưới. Cả bài vẫn chạy được, chỉ có các con số là khác với lời giảng.
"""

# %%
raw = lh.load_life_expectancy()
print(f"{len(raw)} «rows|hàng», {raw.shape[1]} «columns|cột»")
print(raw.set_index(["country", "year"]).loc["Viet Nam"].loc[[2014, 2000]].T.to_string())

# %% [markdown]
r"""
Those are two of Viet Nam's rows, turned on their side. `polio` and `diphtheria` are the percentages of infants vaccinated, `hiv_aids` is deaths per thousand, `gdp` is dollars per person, `schooling` is in years, and `income_composition_of_resources` is an index of human development from 0 to 1. Such indices usually count life expectancy among their ingredients, so this one may flatter our scores. `NaN`, "not a number", marks a gap.

The names are easy to type only because the loader tidied them. In Kaggle's file they look like `"Life expectancy "`, `" HIV/AIDS"` and `"under-five deaths "`, and a space that you cannot see is enough to cause a `KeyError`.

### Exercise: tidy a name

Write the function that turns those three into `"life_expectancy"`, `"hiv_aids"` and `"under_five_deaths"`. The string methods `lower`, `replace`, `split` and `join` are all that you need. Afterwards, `table.rename(columns=tidy_name)` will mend every header of a table at once.
--- vi ---
Trên đây là hai hàng của Việt Nam, được xoay dọc cho dễ đọc. `polio` và `diphtheria` là phần trăm trẻ nhỏ được tiêm phòng bại liệt và bạch hầu, `hiv_aids` là số ca tử vong trên một nghìn, `gdp` tính bằng đô la trên đầu người, `schooling` là số năm đi học, còn `income_composition_of_resources` là một chỉ số phát triển con người, từ 0 đến 1. Các chỉ số loại này thường được tính một phần từ chính tuổi thọ, nên cột này có thể làm điểm của ta đẹp hơn thực tế. `NaN`, nghĩa là "không phải số", đánh dấu một chỗ khuyết.

Tên cột dễ gõ như vậy là nhờ hàm đọc dữ liệu đã dọn sẵn. Trong tệp của Kaggle, chúng có dạng `"Life expectancy "`, `" HIV/AIDS"` và `"under-five deaths "`, mà chỉ một dấu cách vô hình cũng đủ gây ra `KeyError`.

### Bài tập: dọn tên cột

Hãy viết hàm biến ba tên trên thành `"life_expectancy"`, `"hiv_aids"` và `"under_five_deaths"`. Bạn chỉ cần các phương thức `lower`, `replace`, `split` và `join` của chuỗi. Sau đó, `table.rename(columns=tidy_name)` sẽ sửa mọi tên cột của một bảng cùng lúc.
"""

# %%
tidy_name = ...  # exercise

# %% [markdown]
r"""
## 2. Audit before you model

A model believes whatever it is given. So ask two questions first: what is missing, and what is there but cannot be true?
--- vi ---
## 2. Rà soát trước khi lập mô hình

Đưa gì cho mô hình thì nó tin nấy. Vì vậy trước hết hãy hỏi hai câu: cái gì đang thiếu, và cái gì có trong bảng nhưng không thể đúng?
"""

# %%
lh.plot_country_gaps(raw)
print("«rows with no target|số hàng không có mục tiêu»:", raw["life_expectancy"].isna().sum())
print("«rows with a gap anywhere|số hàng có ít nhất một chỗ khuyết»:", raw.isna().any(axis=1).sum())
print("«rows with no schooling at all|số hàng có số năm đi học bằng không»:", (raw["schooling"] == 0).sum())
print("Canada:", raw.loc[raw["country"] == "Canada", "status"].iloc[0])

# %% [markdown]
r"""
India did not lose a billion people in a year. Somewhere on its way to us, the digit 0 was deleted from the values of several columns. A schooling of zero surely means "unknown", and Canada is hardly a developing country. We cannot recover the true values, so we leave these faults in and remember them when we read the results.

The gaps we must deal with, since one `NaN` turns any sum that it enters into `NaN`. Dropping every row with a gap would cost 889 rows, and all of Viet Nam. For a missing **feature** we can put in a sensible guess. A missing **target** is different: we would be teaching the model our own guess, and then marking it against that guess. Those 106 rows must go.

### Exercise: keep the rows that have a target

Drop a row only if its target is missing. The argument `target` is the name of a column. Return a new table, and leave the one that you were given as it is. A **mask** will help: one `True` or `False` for each row, such as `isna()` gave above. `table[mask]` keeps the rows marked `True`, and `~mask`, read "not mask", swaps the marks.
--- vi ---
Ấn Độ không hề mất một tỉ dân trong một năm. Ở một khâu nào đó trước khi dữ liệu đến tay ta, chữ số 0 đã bị xóa khỏi các giá trị của vài cột. Chỗ nào ghi số năm đi học bằng không thì hẳn là do "không rõ", và cũng khó có thể coi Canada là nước đang phát triển. Ta không khôi phục được giá trị thật, nên đành giữ nguyên các lỗi này và nhớ đến chúng khi đọc kết quả.

Còn dữ liệu khuyết (missing data) thì buộc phải xử lý, vì tổng nào có một `NaN` cũng thành `NaN`. Nếu bỏ mọi hàng có chỗ khuyết, ta mất 889 hàng, trong đó có mọi hàng của Việt Nam. Khi thiếu một **đặc trưng**, ta có thể điền vào một giá trị phỏng đoán hợp lý. Thiếu **mục tiêu** thì khác: điền vào đó tức là dạy mô hình bằng phỏng đoán của chính ta, rồi lại lấy phỏng đoán ấy ra chấm điểm. Vậy ta phải bỏ 106 hàng thiếu mục tiêu.

### Bài tập: giữ các hàng có mục tiêu

Chỉ bỏ một hàng khi nó thiếu mục tiêu. Đối số `target` là tên của một cột. Hãy trả về một bảng mới và để nguyên bảng được truyền vào. Bạn sẽ cần một **mặt nạ** (mask): mỗi hàng một giá trị `True` hoặc `False`, như kết quả của `isna()` ở trên. `table[mask]` giữ lại các hàng mang `True`, còn `~mask` là phép phủ định, đảo ngược mọi giá trị.
"""

# %%
rows_with_target = ...  # exercise

# %% [markdown]
r"""
## 3. Split by country

Here is the trap. In lesson 07 each row was a different person, so any rows would do for a test set. Now a country has sixteen rows, and they are nearly copies of one another.
--- vi ---
## 3. Chia tập theo quốc gia

Cái bẫy nằm ở đây. Ở bài 07, mỗi hàng là một người khác nhau, nên lấy hàng nào làm tập kiểm tra cũng được. Bây giờ mỗi quốc gia có mười sáu hàng, và các hàng ấy gần như giống hệt nhau.
"""

# %%
table = lh.rows_with_target(raw, "life_expectancy")
print(f"{len(table)} «rows|hàng», {table['country'].nunique()} «countries|quốc gia»")
lh.plot_country_splits(table)

# %% [markdown]
r"""
On the left, every test row has close relatives among the training rows. To see the harm, take a "model" that knows nothing about health. It only memorises the average life expectancy of each country, and gives the overall average for a name that it has not met. **Predict first:** what $R^2$ will it score on each kind of split?
--- vi ---
Ở hình bên trái, hàng kiểm tra nào cũng có "họ hàng gần" trong tập huấn luyện. Để thấy tác hại, hãy xét một "mô hình" chẳng biết gì về y tế. Nó chỉ học thuộc tuổi thọ trung bình của từng quốc gia, và gặp tên lạ thì trả lời bằng trung bình chung. **Hãy đoán trước:** với mỗi cách chia, nó đạt $R^2$ bao nhiêu?
"""

# %%
def score_of_memorising(is_test):
    seen, asked = table[~is_test], table[is_test]
    memory = seen.groupby("country")["life_expectancy"].mean()  # «one mean per country|mỗi nước một số trung bình»
    y_hat = asked["country"].map(memory).fillna(seen["life_expectancy"].mean())  # «look it up|tra theo tên»
    return lh.r2_score(asked["life_expectancy"], y_hat)

# %%
random_rows = np.random.default_rng(0).random(len(table)) < 0.2
is_test = lh.hold_out_countries(table["country"], n_test=35, seed=7)
print(f"«random rows held out|để riêng các hàng ngẫu nhiên»: R² {score_of_memorising(random_rows):.2f}")
print(f"«whole countries held out|để riêng trọn từng quốc gia»: R² {score_of_memorising(is_test):.2f}")

# %% [markdown]
r"""
A superb 0.95 for learning nothing! That is **data leakage**: the answers to the test were in the training rows. With whole countries held out, the same trick scores about zero, as it deserves. **Split the way the model will be used.** We asked about unseen countries, so we hold out 35 of the 177.

### Exercise: hold out whole countries

Turn a column such as `table["country"]` into a mask such as `is_test`. Your countries need not be the same as ours. Useful tools are `np.unique`, `np.isin`, and the `choice` or `permutation` method of `np.random.default_rng(seed)`.
--- vi ---
Chẳng học được gì mà đạt tới 0.95! Đó là **rò rỉ dữ liệu** (data leakage): đáp án của bài kiểm tra đã nằm sẵn trong tập huấn luyện. Khi ta để riêng trọn từng quốc gia, mánh ấy chỉ đạt điểm xấp xỉ bằng không, đúng với thực lực của nó. **Mô hình sẽ được dùng thế nào thì hãy chia tập thế ấy.** Câu hỏi của ta là về các quốc gia chưa gặp, nên ta để riêng 35 trong số 177 nước làm tập kiểm tra.

### Bài tập: để riêng trọn từng quốc gia

Từ một cột như `table["country"]`, hãy tạo ra một mặt nạ như `is_test`. Các quốc gia bạn chọn không cần trùng với bài giảng. Bạn có thể dùng `np.unique`, `np.isin`, và phương thức `choice` hoặc `permutation` của `np.random.default_rng(seed)`.
"""

# %%
hold_out_countries = ...  # exercise

# %% [markdown]
r"""
## 4. Fill the gaps, then scale

Filling a gap with a guess is called **imputation**. Our guess is the column's **median**, the middle value when the known ones are sorted. Among 1, 2, 3, 4 and 90 the median is 3, while the mean is 20, which is like none of them. Columns such as `gdp` have just that kind of long tail: a few values far above the rest.

The rule of lesson 07 holds here too. A median is something learnt from data, so it comes **from the training rows only**, and the same medians then fill the gaps of any other rows.

### Exercise: impute with the median

`np.isnan` finds the gaps, and `np.nanmedian` is a median that skips them. Both matrices may have gaps, but every column of `X_train` has some known values. Change neither matrix.
--- vi ---
## 4. Điền chỗ khuyết rồi chuẩn hóa

Lấp chỗ trống bằng một giá trị phỏng đoán gọi là **điền giá trị khuyết** (imputation). Ta sẽ dùng **trung vị** (median) của cột, tức giá trị đứng giữa khi xếp các giá trị đã biết theo thứ tự. Với 1, 2, 3, 4 và 90, trung vị là 3, còn trung bình là 20, chẳng giống số nào trong đó. Những cột như `gdp` cũng có "đuôi dài" kiểu ấy: vài giá trị lớn vượt hẳn phần còn lại.

Quy tắc của bài 07 vẫn áp dụng ở đây. Trung vị cũng là thứ học được từ dữ liệu, nên ta tính nó **chỉ từ các hàng huấn luyện**, rồi dùng chính các trung vị ấy để điền cho mọi hàng khác.

### Bài tập: điền bằng trung vị

`np.isnan` tìm ra các chỗ khuyết, còn `np.nanmedian` tính trung vị mà bỏ qua chúng. Cả hai ma trận đều có thể khuyết, nhưng cột nào của `X_train` cũng có giá trị đã biết. Hãy giữ nguyên hai ma trận được truyền vào.
"""

# %%
impute_median = ...  # exercise

# %% [markdown]
r"""
Now we put the steps in a row. The country's name is no feature, since a new country has a new name. `status` has two values, so it becomes one column of zeros and ones. Then we impute and standardise, both from the `known` rows.
--- vi ---
Giờ ta nối các bước lại. Tên quốc gia không dùng làm đặc trưng được, vì gặp một nước mới là gặp một cái tên mô hình chưa biết. `status` có hai giá trị, nên trở thành một cột gồm số không và số một. Sau đó ta điền chỗ khuyết và chuẩn hóa, cả hai đều dựa trên các hàng đã biết (`known`).
"""

# %%
def features(rows):
    numbers = rows.drop(columns=["country", "status", "life_expectancy"], errors="ignore")
    return numbers.assign(developed=rows["status"] == "Developed")


def prepare(known, rows):
    filled_known = lh.impute_median(features(known), features(known))
    filled_rows = lh.impute_median(features(known), features(rows))
    return lh.standardize(filled_known, filled_rows)

# %%
training_rows, test_rows = table[~is_test], table[is_test]
X_train, y_train = prepare(training_rows, training_rows), training_rows["life_expectancy"].to_numpy()
X_test, y_test = prepare(training_rows, test_rows), test_rows["life_expectancy"].to_numpy()
names = features(table).columns
print("X_train:", X_train.shape, " X_test:", X_test.shape)

# %% [markdown]
r"""
## 5. The same model in PyTorch

**PyTorch** is the library in which most neural networks are written. We do not need it to fit a linear model, and that makes this the ideal place to learn it: we can check everything that it does. If it is not installed, the next cell stops and tells you how to get it.

PyTorch keeps numbers in **tensors**, which are arrays that can also live on a graphics card, a GPU. The model and its data must be on the same **device**. We use an NVIDIA GPU if there is one, although a table this small gains nothing from it.
--- vi ---
## 5. Vẫn mô hình ấy, viết bằng PyTorch

**PyTorch** là thư viện được dùng để viết phần lớn các mạng nơ-ron. Khớp một mô hình tuyến tính thì không cần đến nó, và chính vì thế đây là dịp lý tưởng để học: nó làm gì ta cũng kiểm tra lại được. Nếu máy bạn chưa cài, ô tiếp theo sẽ dừng lại và hướng dẫn cách cài.

PyTorch chứa số trong các **tensor**, tức những mảng có thể đặt được cả trên card đồ họa (GPU). Mô hình và dữ liệu phải ở trên cùng một **thiết bị** (device). Ta dùng GPU của NVIDIA nếu có, dù với bảng nhỏ thế này nó chẳng giúp nhanh hơn.
"""

# %% tags=["nbval-ignore-output"]
lh.require_torch()
import torch

device = "cuda" if torch.cuda.is_available() else "cpu"
print("«device|thiết bị»:", device)

# %% [markdown]
r"""
`torch.nn.Linear(d, 1)` is our hypothesis, with $d$ features going in and one number coming out. It keeps the intercept apart and calls it the `bias`, so `X` needs **no column of ones** here. Its weights start at small random values. We ask for 64-bit numbers, as NumPy uses; PyTorch's default is 32.
--- vi ---
`torch.nn.Linear(d, 1)` chính là hàm giả thuyết của ta, nhận vào $d$ đặc trưng và cho ra một số. Nó lưu hệ số chặn ở một chỗ riêng, gọi là `bias`, nên ở đây `X` **không cần cột toàn số một**. Các trọng số ban đầu là những số nhỏ ngẫu nhiên. Ta chọn kiểu số 64 bit giống NumPy; mặc định PyTorch dùng 32 bit.
"""

# %%
def new_model(d):
    torch.manual_seed(0)
    return torch.nn.Linear(d, 1, dtype=torch.float64).to(device)


X, y = torch.tensor(X_train, device=device), torch.tensor(y_train, device=device)
model = new_model(X.shape[1])
print("weight:", tuple(model.weight.shape), " bias:", tuple(model.bias.shape))
print("model(X):", tuple(model(X).shape), " y:", tuple(y.shape))

# %% [markdown]
r"""
Calling `model(X)` computes $Xw + b$ for every row, where $b$ is the bias.

### Exercise: repair the loss

This loss looks just like the formula of lesson 02, and it raises no error. Yet a model trained on it learns to predict the same life expectancy for every country, and scores an $R^2$ of zero. Find out why, and repair it. Tensors have `shape`, `reshape` and `squeeze`, like arrays. Stay with tensors throughout, because the next section needs that.
--- vi ---
Lệnh `model(X)` tính $Xw + b$ cho từng hàng, với $b$ là bias.

### Bài tập: sửa hàm mất mát

Hàm mất mát này trông y hệt công thức ở bài 02 và chạy không báo lỗi. Thế nhưng mô hình huấn luyện bằng nó lại đoán cùng một tuổi thọ cho mọi quốc gia, và $R^2$ bằng không. Hãy tìm nguyên nhân rồi sửa lại. Tensor cũng có `shape`, `reshape` và `squeeze` như mảng. Bạn hãy dùng tensor từ đầu đến cuối, vì mục sau cần kết quả ở dạng tensor.
"""

# %%
model_loss = ...  # exercise

# %% [markdown]
r"""
## 6. Let autograd find the gradient

In lesson 04 you followed a chain of three links by hand. PyTorch notes down every operation that leads from the weights to the loss. `loss.backward()` then walks back along that chain, multiplies the rates as you did, and leaves each slope in the `.grad` of its weight. This is **autograd**, automatic differentiation. Does it agree with our $X^\top (Xw - y) / N$?
--- vi ---
## 6. Để autograd tính gradient

Ở bài 04, bạn đã tự tay lần theo một chuỗi ba mắt xích. PyTorch thì ghi lại mọi phép tính dẫn từ trọng số đến mất mát. Sau đó `loss.backward()` đi ngược chuỗi ấy, nhân các tốc độ thay đổi với nhau như bạn đã làm, rồi đặt mỗi độ dốc vào `.grad` của trọng số tương ứng. Cơ chế này gọi là **autograd**, tức tính đạo hàm tự động. Liệu nó có khớp với công thức $X^\top (Xw - y) / N$ của ta?
"""

# %%
def as_vector(bias, weight):  # «intercept first, off the GPU, into NumPy|hệ số chặn đứng đầu, đưa khỏi GPU, đổi sang NumPy»
    return torch.cat([bias, weight[0]]).detach().cpu().numpy()


model.zero_grad()
lh.model_loss(model, X, y).backward()
by_autograd = as_vector(model.bias.grad, model.weight.grad)
by_hand = lh.gradient(lh.add_ones(X_train), y_train, as_vector(model.bias, model.weight))
print("autograd:", by_autograd[:4].round(3), "\n«by hand|tính tay»:", by_hand[:4].round(3))
print("«all slopes agree|mọi độ dốc đều khớp»:", np.allclose(by_autograd, by_hand))

# %% [markdown]
r"""
It does. But why did that cell call `zero_grad`? Watch the slope of the bias when we call `backward` three times over, without moving the weights.
--- vi ---
Hai kết quả khớp nhau. Nhưng vì sao ô trên lại gọi `zero_grad`? Hãy theo dõi độ dốc của bias khi ta gọi `backward` ba lần liền mà không thay đổi trọng số.
"""

# %%
model.zero_grad()
for _ in range(3):
    lh.model_loss(model, X, y).backward()
    print(f"{model.bias.grad.item():.1f}")

# %% [markdown]
r"""
`backward` **adds** to whatever `.grad` already holds. The step itself is taken by an **optimiser**, which trusts what it finds there. Ours is called SGD, for stochastic gradient descent; given all the rows at once, it is exactly the descent of lesson 04. At a rate of 0.1 the bias ought to rise by about 7. How far will it go now?
--- vi ---
`backward` **cộng dồn** vào những gì đang có trong `.grad`. Còn việc cập nhật trọng số thì do một **bộ tối ưu** (optimiser) đảm nhận, và nó cứ thấy gì trong đó thì dùng nấy. Bộ tối ưu của ta tên là SGD, viết tắt của stochastic gradient descent (hạ gradient ngẫu nhiên); khi nhận tất cả các hàng cùng lúc, nó chính là thuật toán hạ gradient ở bài 04. Với tốc độ học 0.1, lẽ ra bias phải tăng khoảng 7. Vậy lần này nó sẽ tăng bao nhiêu?
"""

# %%
optimiser = torch.optim.SGD(model.parameters(), lr=0.1)
before = model.bias.item()
optimiser.step()
print(f"«the bias rose by|bias đã tăng thêm» {model.bias.item() - before:.1f}")

# %% [markdown]
r"""
Three times too far, so old slopes must be cleared away. You have now met all the parts of a training loop. Here they are, in no particular order.

| PyTorch | What it does |
|:--|:--|
| `optimiser.step()` | $w \leftarrow w - \eta\, \nabla L$, with the slopes that are in `.grad` |
| `loss.item()` | turns a tensor of one number into a Python number |
| `loss.backward()` | adds $\nabla L$ to `.grad` |
| `optimiser = torch.optim.SGD(model.parameters(), lr=...)` | says which weights to move, and sets $\eta$ |
| `optimiser.zero_grad()` | clears `.grad` |

### Exercise: the training loop

Put the parts in order, using your `model_loss`. `train_model` changes `model` itself, and returns one loss for each epoch. The check looks at both: your list of losses, then the bias and weights that the model ends with.
--- vi ---
Gấp ba lần mức cần thiết, cho nên ta phải xóa các độ dốc cũ đi. Đến đây bạn đã gặp đủ các bộ phận của một vòng lặp huấn luyện. Bảng sau liệt kê chúng, chưa xếp theo thứ tự.

| PyTorch | Tác dụng |
|:--|:--|
| `optimiser.step()` | $w \leftarrow w - \eta\, \nabla L$, với các độ dốc đang có trong `.grad` |
| `loss.item()` | đổi tensor chỉ có một phần tử thành số Python |
| `loss.backward()` | cộng $\nabla L$ vào `.grad` |
| `optimiser = torch.optim.SGD(model.parameters(), lr=...)` | chỉ định các trọng số cần cập nhật và đặt $\eta$ |
| `optimiser.zero_grad()` | xóa `.grad` |

### Bài tập: vòng lặp huấn luyện

Hãy xếp các bộ phận cho đúng thứ tự, dùng hàm `model_loss` của bạn. `train_model` thay đổi trực tiếp `model` và trả về một danh sách, mỗi epoch một giá trị mất mát. Bộ kiểm tra xem cả hai: danh sách mất mát, rồi đến bias và các trọng số cuối cùng của mô hình.
"""

# %%
train_model = ...  # exercise

# %% [markdown]
r"""
Which learning rate will do, and will training be quick? Ask the bowl: `lh.curvatures` gives all its curvatures, flattest first.
--- vi ---
Nên chọn tốc độ học nào, và huấn luyện có nhanh không? Cứ hỏi cái bát: `lh.curvatures` trả về mọi độ cong của nó, từ thoải nhất đến dốc nhất.
"""

# %%
flattest, *_, steepest = lh.curvatures(lh.add_ones(X_train))
print(f"«curvatures from|độ cong từ» {flattest:.4f} «to|đến» {steepest:.2f}, «a ratio of|tỉ số» {steepest / flattest:.0f}")
print(f"«largest stable rate|tốc độ học ổn định lớn nhất»: {2 / steepest:.2f}")
alike = table["infant_deaths"].corr(table["under_five_deaths"])
print(f"«correlation of the two death counts|tương quan giữa hai cột tử vong trẻ em»: {alike:.3f}")

# %% [markdown]
r"""
The limit is 0.35, so we take 0.3. But although every column is standardised, the bowl is still 2543 times steeper one way than another. This is the trough of lesson 05: `infant_deaths` and `under_five_deaths` are almost the same column. Their **correlation** is 0.997, where 1 would mean that they lie exactly on a line. So we allow plenty of epochs, which takes a few seconds, and then compare with the exact answer from the SVD.
--- vi ---
Giới hạn là 0.35, nên ta chọn 0.3. Tuy cột nào cũng đã chuẩn hóa, hướng dốc nhất của cái bát vẫn cong gấp 2543 lần hướng thoải nhất. Đây chính là cái máng ở bài 05: `infant_deaths` và `under_five_deaths` gần như trùng nhau. **Hệ số tương quan** (correlation) của chúng là 0.997, mà hệ số bằng 1 nghĩa là các điểm dữ liệu nằm đúng trên một đường thẳng. Vì vậy ta cho chạy thật nhiều epoch, mất chừng vài giây, rồi so với nghiệm chính xác từ SVD.
"""

# %%
model = new_model(X.shape[1])
start = time.perf_counter()
losses = lh.train_model(model, X, y, learning_rate=0.3, epochs=10_000)
seconds_for_all = time.perf_counter() - start

# %%
w_torch = as_vector(model.bias, model.weight)
w_svd = lh.svd_solve(lh.add_ones(X_train), y_train)
lh.plot_torch_against_svd(losses, lh.l2_loss(y_train, lh.add_ones(X_train) @ w_svd), w_torch, w_svd)

with torch.no_grad():  # «only predicting, so autograd need not take notes|chỉ dự đoán nên autograd không cần ghi chép»
    y_hat = model(torch.tensor(X_test, device=device)).cpu().numpy().ravel()
print(f"«largest gap between the weights|chênh lệch lớn nhất giữa hai bộ trọng số»: {np.abs(w_torch - w_svd).max():.3f}")
print(f"«test countries|các nước kiểm tra»: R² {lh.r2_score(y_test, y_hat):.3f}, RMSE {lh.rmse(y_test, y_hat):.1f} «years|năm»")

# %% [markdown]
r"""
PyTorch walks to the very place that the SVD computes. On countries that it has never seen, the model reaches an $R^2$ of 0.735, and is typically 5.3 years out.

## 7. Fewer columns: principal components

Nearly all those epochs went on creeping along the trough. If columns repeat one another, could we replace them with fewer that do not? Look at two features that rise together.
--- vi ---
Đi từng bước một, PyTorch đến đúng nghiệm mà SVD tính ra trực tiếp. Với các quốc gia chưa từng gặp, mô hình đạt $R^2$ bằng 0.735 và thường lệch khoảng 5.3 năm.

## 7. Bớt cột: các thành phần chính

Gần như toàn bộ số epoch ấy chỉ dùng để bò dọc theo lòng máng. Nếu các cột mang thông tin trùng nhau, liệu ta có thể thay chúng bằng một số ít cột không còn trùng lặp? Hãy nhìn hai đặc trưng cùng tăng cùng giảm.
"""

# %%
lh.plot_principal_directions(X_train, names, ["schooling", "income_composition_of_resources"])

# %% [markdown]
r"""
The cloud is long and thin. Say how far along it a row lies, and one number has told you most of what the two did. (The stray line of points at the bottom is more zeros that mean "unknown".) **Principal component analysis**, PCA, finds such axes for any number of columns, and you already own the tool.

1. **Centre** the cloud: subtract each column's mean, and call the result $X_c$, of shape $N \times d$.
2. Take its SVD, $X_c = U \Sigma V^\top$, as in lesson 06. The rows of $V^\top$ have length 1 and stand at right angles. They are the **principal directions** $v_1, \dots, v_d$.
3. A row's position along $v_j$ is its $j$-th **component**. For all rows at once, that is $X_c v_j = \sigma_j u_j$, where $u_j$ is column $j$ of $U$ and $\sigma_j$ is its singular value.

A column's **variance** is its mean squared distance from its mean. Component $j$ has mean zero, as the centred columns do, and its squares add up to $\sigma_j^2$, because $u_j$ has length 1. So its variance is $\sigma_j^2 / N$. The singular values come largest first, so the directions come widest first. Keep the first $k$ as the rows of $V_k^\top$, and the new, narrower table is

$$\underbrace{Z}_{N \times k} = \underbrace{X_c}_{N \times d}\ \underbrace{V_k}_{d \times k}$$

In lesson 06, those same numbers $\sigma_j^2 / N$ were the curvatures of the bowl. So **dropping the thinnest directions of the cloud drops the flattest directions of the bowl**.

### Exercise: the principal directions

Return $V_k^\top$. The `X` that you are given is not yet centred; centre it, but do not scale it. `np.linalg.svd` returns `U, s, Vt`. A direction and its opposite are equally right.
--- vi ---
Đám mây điểm dài và hẹp. Chỉ cần một con số, là vị trí của mỗi hàng dọc theo chiều dài đám mây, ta đã giữ được gần hết thông tin của cả hai cột. (Vệt điểm lạc lõng ở phía dưới cũng là những chỗ "không rõ" bị ghi thành số không.) **Phân tích thành phần chính** (principal component analysis, PCA) tìm ra những trục như vậy với số cột bất kỳ, và công cụ thì bạn đã có sẵn.

1. **Dời tâm** (centre) đám mây về gốc: lấy mỗi cột trừ đi trung bình của nó, gọi kết quả là $X_c$, có kích thước $N \times d$.
2. Tính SVD, $X_c = U \Sigma V^\top$, như ở bài 06. Các hàng của $V^\top$ có độ dài 1 và vuông góc với nhau. Đó là các **hướng chính** (principal direction) $v_1, \dots, v_d$.
3. Vị trí của một hàng dọc theo $v_j$ là **thành phần** (component) thứ $j$ của hàng đó. Tính cho mọi hàng cùng lúc, ta được $X_c v_j = \sigma_j u_j$, với $u_j$ là cột $j$ của $U$ và $\sigma_j$ là giá trị suy biến tương ứng.

**Phương sai** (variance) của một cột là trung bình của bình phương khoảng cách đến giá trị trung bình. Thành phần $j$ có trung bình bằng không, giống các cột đã dời tâm, và tổng bình phương bằng $\sigma_j^2$, vì $u_j$ có độ dài 1. Vậy phương sai của nó là $\sigma_j^2 / N$. Các giá trị suy biến được xếp từ lớn đến nhỏ, nên các hướng cũng xếp từ rộng đến hẹp. Giữ $k$ hướng đầu tiên làm các hàng của $V_k^\top$, ta có bảng mới ít cột hơn:

$$\underbrace{Z}_{N \times k} = \underbrace{X_c}_{N \times d}\ \underbrace{V_k}_{d \times k}$$

Như đã thấy ở bài 06, các số $\sigma_j^2 / N$ ấy chính là các độ cong của cái bát. Cho nên **bỏ những hướng hẹp nhất của đám mây tức là bỏ những hướng thoải nhất của cái bát**.

### Bài tập: tìm các hướng chính

Hãy trả về $V_k^\top$. Ma trận `X` được truyền vào chưa dời tâm; bạn hãy dời tâm nhưng đừng co giãn nó. `np.linalg.svd` trả về `U, s, Vt`. Một hướng và hướng ngược lại với nó đều đúng như nhau.
"""

# %%
principal_directions = ...  # exercise

# %% [markdown]
r"""
The explorer fits the model on the first $k$ components, with **your** directions if you have written them.

**Predict first.** How many of the 18 will it take to match the full model on the test countries?

1. Add one component at a time. Does every component help the score?
2. Find the fewest components that come within `0.01` of the full model's test score, the dotted line.
3. Step from 17 to 18, and watch the curvature ratio.
--- vi ---
Bảng tương tác dưới đây khớp mô hình trên $k$ thành phần đầu tiên, dùng các hướng **của bạn** nếu bạn đã viết xong.

**Hãy đoán trước.** Cần bao nhiêu trong số 18 thành phần để theo kịp mô hình đầy đủ trên các nước thuộc tập kiểm tra?

1. Thêm dần từng thành phần. Có phải thành phần nào cũng làm điểm số tăng không?
2. Tìm số thành phần ít nhất mà điểm kiểm tra chỉ kém mô hình đầy đủ (đường chấm) không quá `0.01`.
3. Tăng từ 17 lên 18 và theo dõi tỉ số độ cong.
"""

# %%
lh.explore_components((X_train, y_train, X_test, y_test), principal_directions)

# %% [markdown]
r"""
Eight components come that close, and ten match the full model. The fourth adds nothing while the eighth adds a good deal, because PCA ranks directions by their spread and **never looks at the target**. The last component is the trough. It holds next to none of the variance, yet it alone takes the curvature ratio from below a hundred into the thousands.

A rounder bowl should train faster. Our standardised columns are centred already, so $Z$ is a single product. The directions, like the medians, come from the training rows only.
--- vi ---
Tám thành phần đã đạt mức ấy, và mười thành phần thì ngang với mô hình đầy đủ. Thành phần thứ tư chẳng thêm được gì trong khi thành phần thứ tám lại giúp đáng kể, vì PCA xếp hạng các hướng theo độ phân tán và **không hề nhìn đến mục tiêu**. Thành phần cuối cùng chính là lòng máng. Nó hầu như không chứa chút phương sai nào, vậy mà một mình nó đẩy tỉ số độ cong từ dưới một trăm lên hàng nghìn.

Bát tròn hơn thì huấn luyện phải nhanh hơn. Các cột đã chuẩn hóa vốn có tâm ở gốc, nên chỉ cần một phép nhân ma trận là có $Z$. Cũng như trung vị, các hướng chỉ được tính từ các hàng huấn luyện.
"""

# %%
directions = lh.principal_directions(X_train, 10)
Z_train, Z_test = X_train @ directions.T, X_test @ directions.T

small = new_model(10)
start = time.perf_counter()
lh.train_model(small, torch.tensor(Z_train, device=device), y, learning_rate=0.3, epochs=50)
seconds_for_ten = time.perf_counter() - start
y_hat = lh.add_ones(Z_test) @ as_vector(small.bias, small.weight)
print(f"«ten components, fifty epochs: test|mười thành phần, năm mươi epoch: trên tập kiểm tra» R² {lh.r2_score(y_test, y_hat):.3f}")

# %% tags=["nbval-ignore-output"]
print(f"«all columns|tất cả các cột»: {seconds_for_all:.2f} s, «ten components|mười thành phần»: {seconds_for_ten:.2f} s")

# %% [markdown]
r"""
As good a score, and the descent is over in 50 epochs. To be fair, the full model also predicts well long before its weights settle; what PCA removed is the long walk that gained almost nothing. There are two costs. Each component is a blend of all the columns, so its weight is hard to read. And we chose ten by looking at the test score, which flatters that score a little; lesson 11 shows the proper way to choose.

## 8. Reading the weights

Back to the model with named columns. They are standardised, so each weight is the change in the prediction, in years, when that feature rises by one standard deviation **and the others stay as they are**.
--- vi ---
Điểm số vẫn tốt như trước, mà chỉ sau 50 epoch là đã xuống tới đáy. Nói cho công bằng, mô hình đầy đủ cũng dự đoán tốt từ rất lâu trước khi các trọng số ổn định; thứ PCA cắt bỏ là quãng đường dài gần như chẳng đem lại gì. Có hai cái giá phải trả. Mỗi thành phần là hỗn hợp của mọi cột, nên trọng số của nó khó diễn giải. Và ta đã chọn số mười bằng cách nhìn điểm kiểm tra, khiến điểm ấy đẹp hơn thực tế một chút; bài 11 sẽ chỉ cách chọn cho đúng.

## 8. Đọc các trọng số

Ta quay lại mô hình dùng các cột ban đầu. Các cột đã chuẩn hóa, nên mỗi trọng số là mức thay đổi của dự đoán, tính bằng năm, khi đặc trưng đó tăng một độ lệch chuẩn **còn các đặc trưng khác giữ nguyên**.
"""

# %%
weights = pd.Series(w_svd[1:], names)
lh.plot_indicator_weights(names, w_svd[1:])
print(weights[["schooling", "infant_deaths", "under_five_deaths"]].round(1).to_string())

# %% [markdown]
r"""
Much of this is what you would expect: HIV pulls the prediction down, and schooling lifts it. But `infant_deaths` has a weight of +2.6. Do dying infants lengthen lives? Of course not. Its near copy, `under_five_deaths`, has −3.0, and one hardly ever rises without the other. Along the trough the two weights can trade almost freely, so only their small, negative sum means anything.

### Exercise: what does a weight say?

`schooling` has a weight of 2.3. Which statement does our work support?

- **a.** A child who stays at school for one standard deviation longer will live 2.3 years longer.
- **b.** A government that raises schooling by one standard deviation will add 2.3 years to life expectancy.
- **c.** Of two countries that differ only by one standard deviation of schooling, the model puts the better schooled one 2.3 years higher.
- **d.** Any feature whose weight is much smaller than 2.3 is unrelated to life expectancy.
--- vi ---
Phần lớn đúng như ta chờ đợi: HIV kéo dự đoán xuống, còn số năm đi học đẩy nó lên. Nhưng `infant_deaths` lại có trọng số +2.6. Chẳng lẽ trẻ dưới một tuổi tử vong nhiều thì người ta sống lâu hơn? Dĩ nhiên là không. Cột gần trùng với nó, `under_five_deaths`, có trọng số −3.0, và hầu như không bao giờ cột này tăng mà cột kia đứng yên. Dọc theo lòng máng, hai trọng số bù trừ cho nhau gần như tùy ý, nên chỉ tổng của chúng, một số âm nhỏ, là có ý nghĩa.

### Bài tập: trọng số nói lên điều gì?

`schooling` có trọng số 2.3. Kết quả của ta ủng hộ phát biểu nào?

- **a.** Một đứa trẻ đi học lâu hơn một độ lệch chuẩn sẽ sống lâu hơn 2.3 năm.
- **b.** Chính phủ nào tăng số năm đi học thêm một độ lệch chuẩn sẽ làm tuổi thọ tăng 2.3 năm.
- **c.** Với hai nước chỉ khác nhau một độ lệch chuẩn về số năm đi học, mô hình dự đoán nước có số năm đi học lớn hơn sẽ có tuổi thọ cao hơn 2.3 năm.
- **d.** Đặc trưng nào có trọng số nhỏ hơn hẳn 2.3 thì không liên quan gì đến tuổi thọ.
"""

# %%
what_a_weight_says = ...  # exercise

# %% [markdown]
r"""
## 9. The challenge

Our score rests on 35 countries, and another draw could be luckier or unluckier. For a steadier verdict, deal the countries like cards into five piles, called **folds**. Hold out each fold in turn and train on the other four. Every row then gets one prediction from a model that never saw its country, and we take one $R^2$ over them all.
--- vi ---
## 9. Thử thách

Điểm số của ta chỉ dựa trên 35 quốc gia, và một lần bốc thăm khác có thể may hơn hoặc rủi hơn. Để có kết luận vững hơn, ta chia các quốc gia thành năm **phần** (fold), lần lượt từng nước như khi chia bài. Mỗi lượt, ta để riêng một phần và huấn luyện trên bốn phần còn lại. Như vậy mỗi hàng nhận một dự đoán từ mô hình chưa hề gặp quốc gia của nó, rồi ta tính một $R^2$ chung cho tất cả.
"""

# %%
def plain_model(known, unseen):
    w = lh.svd_solve(lh.add_ones(prepare(known, known)), known["life_expectancy"])
    return lh.add_ones(prepare(known, unseen)) @ w

# %%
folds = np.unique(table["country"], return_inverse=True)[1] % 5  # «0, 1, 2, 3, 4, 0, … down the alphabet|0, 1, 2, 3, 4, 0, … theo bảng chữ cái»
truth, y_hat = table["life_expectancy"].to_numpy(), np.zeros(len(table))
for fold in range(5):
    held = folds == fold
    y_hat[held] = plain_model(table[~held], table[held].drop(columns="life_expectancy"))
    print(f"«fold|phần» {fold}: R² {lh.r2_score(truth[held], y_hat[held]):.2f}")
print(f"«all rows together|tính chung mọi hàng»: R² {lh.r2_score(truth, y_hat):.3f}, «goal|cần đạt» 0.80")

# %% [markdown]
r"""
The folds differ widely, and together they give 0.727. **Your challenge is to reach 0.80.**

More epochs will not do it, since the SVD is already at the bottom of the bowl. You need a better bowl, and that means better columns, as in lesson 08. Here are two clues. **Skew** measures how lopsided a column is: zero for a symmetric one, and large when a few values dwarf the rest.
--- vi ---
Điểm của các phần chênh nhau khá xa, và tính chung thì được 0.727. **Thử thách của bạn là đạt 0.80.**

Thêm epoch sẽ không ích gì, vì SVD đã ở ngay đáy bát. Bạn cần một cái bát tốt hơn, tức là những cột tốt hơn, như ở bài 08. Dưới đây là hai manh mối. **Độ xiên** (skew) đo mức lệch về một phía của một cột: bằng không khi cột đối xứng, và lớn khi vài giá trị vượt xa tất cả phần còn lại.
"""

# %%
lh.plot_indicator_shapes(training_rows, ["schooling", "gdp", "hiv_aids"])
print(features(training_rows).astype(float).skew().nlargest(9).round(1).to_string())

# %% [markdown]
r"""
A straight line says that an extra thousand dollars buys as many years in the richest country as in the poorest. Do the clouds agree? If not, on what scale would they be straighter?

### Exercise: countries never seen

Write a model that does better. The simplest way is to change some columns, alike in both tables, and then call `plain_model`. For example, `known.assign(gdp=2 * known["gdp"])` is a copy with that one column doubled.

The check tells you your score on the five folds above, always with the course's own table. It allows 20 seconds in all, so prefer the SVD to thousands of epochs. Learn from `known` alone: the check shifts all the life expectancies by a few years, so weights from other cells will not fit.
--- vi ---
Một đường thẳng ngụ ý rằng thêm một nghìn đô la thì nước giàu nhất và nước nghèo nhất đều tăng tuổi thọ như nhau. Các đám mây điểm có cho thấy như vậy không? Nếu không, vẽ trên thang đo nào thì chúng sẽ thẳng hơn?

### Bài tập: những quốc gia chưa từng gặp

Hãy viết một mô hình tốt hơn. Cách đơn giản nhất là biến đổi vài cột theo cùng một cách ở cả hai bảng, rồi gọi `plain_model`. Chẳng hạn, `known.assign(gdp=2 * known["gdp"])` là một bản sao trong đó riêng cột ấy được nhân đôi.

Bộ kiểm tra tính điểm của bạn theo năm phần vừa chia, và luôn dùng bảng dữ liệu của khóa học. Hàm của bạn được chạy tổng cộng tối đa 20 giây, nên hãy dùng SVD thay vì chạy hàng nghìn epoch. Chỉ học từ `known`: bộ kiểm tra làm lệch mọi tuổi thọ đi cùng một lượng vài năm, nên trọng số lấy từ các ô khác sẽ không còn khớp.
"""

# %%
predict_unseen = ...  # exercise

# %% [markdown]
r"""
Once you are there, see how much further you can go. What if the zeros that mean "unknown" were treated as gaps? Bear in mind that the more ideas you try on the same folds, the more the best score owes to luck.

## Recap

- Audit first. Drop the rows with no target, and impute the features.
- Split the way the model will be used: here, by country. Medians, scales and principal directions all come from the training rows.
- A PyTorch epoch is clear, loss, `backward`, `step`. Predictions and targets must have the same shape.
- PCA is the SVD of the centred table. Dropping its thinnest directions rounds the bowl.
- A weight describes predictions for countries. It is not about a person, and it does not show a cause.
--- vi ---
Đạt rồi thì hãy thử xem bạn còn đi xa được đến đâu. Có những chỗ "không rõ" bị ghi thành số không; nếu coi chúng là chỗ khuyết thì sao? Nhưng nhớ rằng càng thử nhiều ý tưởng trên cùng một cách chia, điểm cao nhất càng dễ là do may mắn.

## Tóm tắt

- Rà soát trước đã. Bỏ các hàng thiếu mục tiêu, và điền giá trị khuyết cho các đặc trưng.
- Mô hình sẽ được dùng thế nào thì chia tập thế ấy: ở đây là theo quốc gia. Trung vị, thang đo và các hướng chính đều tính từ các hàng huấn luyện.
- Một epoch trong PyTorch gồm xóa gradient, tính mất mát, `backward`, `step`. Dự đoán và mục tiêu phải có cùng kích thước.
- PCA là SVD của bảng đã dời tâm. Bỏ các hướng hẹp nhất giúp cái bát tròn hơn.
- Trọng số mô tả dự đoán cho các quốc gia. Nó không nói về một con người, và không chứng tỏ quan hệ nhân quả.
"""

# %%
lh.progress(9)

# %% [markdown]
r"""
Our optimiser was called *stochastic*, yet it read every row before each step. What if it read only a handful? Next: [10 · Stochastic descent](10_stochastic_descent.ipynb).
--- vi ---
Bộ tối ưu của ta mang tên *ngẫu nhiên*, vậy mà trước mỗi bước nó vẫn đọc hết mọi hàng. Nếu nó chỉ đọc vài hàng thì sao? Bài tiếp theo: [10 · Hạ gradient ngẫu nhiên](10_stochastic_descent.ipynb).
"""
